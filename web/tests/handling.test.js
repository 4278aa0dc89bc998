// Pointing, typing and scrolling.

import assert from "node:assert/strict";
import { copied, scenario, shows, solver } from "./browsers.js";

const PHONE = { viewport: { width: 360, height: 640 } };

scenario(
  "a click on cells that are too small zooms, and the ring follows every click",
  async (page) => {
    const input = solver(["gen", "--seed", "1", "--cases", "1", "--size", "300"]);
    await page.fill("#input", input);
    await shows(page, "#answers", solver([], input).trim());
    await page.click("#answers button");
    await page.click("#board", { position: { x: 300, y: 100 } });
    await shows(page, "#cell", /^row \d+, column \d+/);
    assert.equal(await copied(page, "#copy-board"), input);
    const [place] = (await page.textContent("#cell")).split(" ·");
    // Zooming brings the ring to the middle.
    await page.click("#zoom-in");
    const { width, height } = await page.locator("#board").boundingBox();
    await page.click("#board", { position: { x: width / 2 + 12, y: height / 2 + 12 } });
    await shows(page, "#sum", "(edited board)");
    await shows(page, "#cell", `${place} ·`);
    await page.keyboard.press("Space");
    await page.locator("[aria-busy]").waitFor({ state: "detached" });
    assert.equal(await copied(page, "#copy-board"), input);
  },
);

scenario("the case box and the step are left alone", async (page) => {
  await page.fill("#input", solver(["gen", "--seed", "1", "--cases", "20", "--size", "9"]));
  await page.click("#answers li:nth-child(20) button");
  await shows(page, "#legend", "Not opened yet");
  await page.focus("#case");
  for (const key of ["Home", "Delete", "1"]) {
    await page.keyboard.press(key);
    await page.locator("[aria-busy]").waitFor({ state: "detached" });
  }
  assert.equal(await page.inputValue("#case"), "10");
  await page.click("#step-on");
  await page.click("#language");
  await shows(page, "#step-text", "1번째 클릭");
});

scenario(
  "the place of a fault is in sight, and typing there adds the missing cell",
  async (page) => {
    const row = ".".repeat(120);
    await page.fill("#input", `1\n120\n${row.slice(1)}\n${`${row}\n`.repeat(119)}`);
    await shows(page, "#fault", "line 3");
    const mark = await page.locator("#fault mark").boundingBox();
    assert.ok(mark.x > 0 && mark.x + mark.width < 360);
    await page.click("#fault button");
    assert.ok(await page.locator("#input").evaluate((box) => box.scrollLeft > 400));
    await page.keyboard.type(".");
    await shows(page, "#answers", "#1 1");

    await page.fill("#input", "1\n3\n．＊x");
    await shows(page, "#fault mark", /^x$/);
    assert.doesNotMatch(await page.textContent("#fault"), /`/);
  },
  PHONE,
);

scenario(
  "a finger scrolls the page, may slip, and has the count and the steps on one screen",
  async (page) => {
    await page.click("#answers button");
    await shows(page, "#sum", "25 clicks");
    const [sum, step] = await Promise.all(
      ["#sum", "#step-text"].map((id) => page.locator(id).boundingBox()),
    );
    assert.ok(step.y + step.height - sum.y < PHONE.viewport.height);

    const touches = await page.context().newCDPSession(page);
    const slide = async (down) => {
      await page.evaluate(() => scrollTo(0, 0));
      const { x, y } = await page.locator("#board").boundingBox();
      for (const [type, share] of [
        ["touchStart", 0],
        ["touchMove", 0.5],
        ["touchMove", 1],
      ]) {
        const touchPoints = [{ x: x + 150, y: y + 150 + share * down }];
        await touches.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await slide(8);
    await shows(page, "#sum", "(edited board)");
    await slide(-120);
    await page.waitForFunction(() => scrollY > 0);
  },
  { ...PHONE, only: "Chromium", hasTouch: true },
);
