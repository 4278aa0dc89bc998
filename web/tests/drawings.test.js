// A drawing goes only when it is deleted.

import assert from "node:assert/strict";
import {
  bringBack,
  downloaded,
  draw,
  holds,
  newTab,
  PAGE,
  reload,
  scenario,
  setNumber,
  shows,
  withRestarts,
} from "./browsers.js";

async function reopen(page, number, sum) {
  await page.click(`#drawings li:nth-child(${number}) button`);
  await shows(page, "#sum", sum);
}

scenario("whatever takes a drawing's place leaves it in the list", async (page) => {
  await draw(page);
  for (const leave of [
    () => page.click("#back-to-input"),
    () => setNumber(page, "#case", 2),
    () => page.click("#tab-solve").then(() => page.click("#answers button")),
    () => page.click("#new-board").then(() => page.click("#new-board")),
    () => page.click("#back-to-input").then(() => page.click("#board")),
    () => page.evaluate(() => history.back()).then(() => page.click("#board")),
  ]) {
    await page.click("#back-to-input");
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
  await draw(page, 4);

  await reload(other);
  await reload(page);
  assert.equal(await page.locator("#drawings li").count(), 3);
  for (const [number, sum] of [
    [1, "8 clicks"],
    [2, "2 clicks"],
  ])
    await reopen(page, number, sum);
});

scenario(
  "a deleted drawing can be brought back, and is otherwise gone for good",
  async (page) => {
    await draw(page);
    await page.click("#drawings button:last-child");
    await shows(page, "#sum", "25 clicks");
    const { x, y, width, height } = await page.locator("#toast").boundingBox();
    assert.ok(x >= 0 && x + width <= 360 && y >= 0 && y + height <= 640);
    await page.click("#toast button");
    await shows(page, "#sum", "8 clicks");
    await page.click("#drawings button:last-child");
    await reload(page);
    await shows(page, "#sum", "25 clicks");
    assert.equal(await page.locator("#drawings li").count(), 0);
  },
  { viewport: { width: 360, height: 640 } },
);

scenario("a drawing's undo touches no other drawing, and no other tab", async (page) => {
  await draw(page);
  await page.click("#new-board");
  await page.keyboard.press("Control+z");
  assert.ok(await page.isDisabled("#undo"));
  const other = await newTab(page);
  await reopen(other, 1, "8 clicks");
  for (let count = 0; count < 5; count++) await other.keyboard.press("Control+z");
  await reopen(page, 1, "8 clicks");
  for (let count = 0; count < 5; count++) await page.keyboard.press("Control+z");
  await shows(page, "#sum", "1 click = 1 opening");
  await reload(other);
  assert.equal(await other.locator("#drawings li").count(), 2);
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

scenario("a linked board is a copy, whichever tab draws on", async (page) => {
  await draw(page);
  const link = page.url();
  const other = await newTab(page, link.slice(PAGE.length));
  await other.click("#board");
  await shows(other, "#sum", "1 click = 1 opening");
  await shows(page, "#drawings", "Drawing 2");
  await reopen(page, 1, "8 clicks");

  const third = await newTab(page, link.slice(PAGE.length));
  await page.click("#board");
  await page.waitForFunction((old) => location.href !== old, link);
  await reload(third);
  await shows(third, "#sum", "8 clicks");
  assert.equal(third.url(), link);
});

scenario("a double click deletes one drawing, in every tab", async (page) => {
  await page.click("#tab-why");
  for (const side of [3, 4, 5]) {
    await setNumber(page, "#side", side);
    await page.click("#new-board");
  }
  const other = await newTab(page);
  await page.dblclick("#drawings li:first-child button:last-child");
  for (const tab of [page, other]) {
    await tab.locator("#drawings li:has-text('3×3')").waitFor({ state: "detached" });
    assert.equal(await tab.locator("#drawings li").count(), 2);
  }
  await page.click("#toast button");
  await shows(other, "#drawings", "3×3");
});

scenario("Ctrl+Z takes back the last mine, and Ctrl+Y puts it there again", async (page) => {
  await draw(page);
  await page.keyboard.press("Control+z");
  await shows(page, "#sum", "1 click = 1 opening");
  await page.keyboard.press("Control+y");
  await shows(page, "#sum", "8 clicks");
  assert.equal(await page.locator("#drawings li").count(), 1);
});

scenario("drawings are saved to a file, and loaded from one", async (page) => {
  await draw(page);
  const saved = await downloaded(page, "#save-drawings");
  assert.equal(saved, "popping-solver drawings 1\n#b=3x3.EAA\n");
  await page.click("#drawings button:last-child");
  const buffer = Buffer.from(`${saved}#b=5x2.IQI\r\n#b=9x9.Eg\n`);
  await page.setInputFiles("#drawings-picker", { name: "a.txt", mimeType: "text/plain", buffer });
  await shows(page, "#toast", "2. Damaged, and left out: 1");
  await reopen(page, 1, "8 clicks");
});

withRestarts("work and the earlier texts survive a restart of the browser", async (visit) => {
  await visit(async (page) => {
    await page.fill("#input", "first");
    await page.fill("#input", "1\n1\n*");
    await draw(page);
  });
  await visit(async (page) => {
    await holds(page, "#input", "1\n1\n*");
    await page.click("#tab-why");
    await reopen(page, 1, "8 clicks");
    await page.click("#tab-solve");
    await bringBack(page, "input", "first");
  });
});
