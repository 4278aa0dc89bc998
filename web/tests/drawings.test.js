// A drawing goes only when it is deleted.

import assert from "node:assert/strict";
import { draw, newTab, PAGE, reload, scenario, setNumber, shows } from "./browsers.js";

async function reopen(page, number, sum) {
  await page.click(`#drawings li:nth-child(${number}) button`);
  await shows(page, "#sum", sum);
}

scenario("whatever takes a drawing's place leaves it in the list", async (page) => {
  await draw(page);
  for (const leave of [
    () => page.click("#undo"),
    () => setNumber(page, "#case", 2),
    () => page.click("#tab-solve").then(() => page.click("#answers button")),
    () => page.click("#new-board").then(() => page.click("#new-board")),
    () => page.click("#undo").then(() => page.click("#board")),
    () => page.evaluate(() => history.back()).then(() => page.click("#board")),
  ]) {
    await page.click("#undo");
    await reopen(page, 1, "8 clicks = 0 openings");
    await leave();
    await page.locator("#sum").filter({ hasNotText: "8 clicks = 0 openings" }).waitFor();
    await reopen(page, 1, "8 clicks = 0 openings");
  }
  assert.equal(await page.locator("#drawings li:first-child canvas").count(), 1);
});

scenario("two tabs keep each other's drawings, and a link joins them", async (page) => {
  await draw(page);
  const other = await newTab(page, "#b=5x2.IQI");
  await shows(other, "#sum", "2 clicks");
  await setNumber(other, "#case", 2);
  // The first tab's drawing, changed here, becomes one more.
  await reopen(other, 1, "8 clicks");
  await other.click("#board");
  await shows(other, "#sum", "1 click =");
  await draw(page, 4);

  await reload(other);
  await reload(page);
  assert.equal(await page.locator("#drawings li").count(), 4);
  for (const [number, sum] of [
    [1, "8 clicks"],
    [2, "2 clicks"],
    [3, "1 click = 1 opening"],
  ])
    await reopen(page, number, sum);
});

scenario("a deleted drawing can be brought back, and is otherwise gone for good", async (page) => {
  await draw(page);
  await page.click("#drawings button:last-child");
  await shows(page, "#sum", "25 clicks");
  await page.click("#undelete");
  await shows(page, "#sum", "8 clicks");
  await page.click("#drawings button:last-child");
  await reload(page);
  await shows(page, "#sum", "25 clicks");
  assert.equal(await page.locator("#drawings li").count(), 0);
});

scenario("links open as messengers leave them, and a broken one says so", async (page) => {
  for (const link of ["#b%3D3x3.EgA", "#b=3x3.EgA.", "#b=3x3.EgA)", "#b=3x3%2EEgA?from=chat"]) {
    const tab = await newTab(page, link);
    await shows(tab, "#sum", "7 clicks");
    assert.equal(tab.url(), `${PAGE}#b=3x3.EgA`);
  }
  const tab = await page.context().newPage();
  await tab.clock.install();
  await tab.goto(`${PAGE}#b=9x9.Eg`);
  await shows(tab, "#broken-link", "cut short");
  await tab.clock.fastForward("05:00");
  await tab.click("#dismiss-link");
  assert.ok(await tab.isHidden("#broken-link"));
});

scenario("Back returns from See why to the answers", async (page) => {
  await page.click("#answers button");
  await shows(page, "#sum", "25 clicks");
  await page.evaluate(() => history.back());
  await shows(page, "#answers", "#1 25");
});
