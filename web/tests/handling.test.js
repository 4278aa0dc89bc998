// Pointing, typing and scrolling.

import assert from "node:assert/strict";
import { copied, scenario, setNumber, shows, solver } from "./browsers.js";

const PHONE = { viewport: { width: 360, height: 640 } };

scenario(
  "a click on cells that are too small zooms, and the ring follows every click",
  async (page) => {
    const input = solver(["gen", "--seed", "1", "--cases", "1", "--size", "300"]);
    await page.fill("#input", input);
    await shows(page, "#answers", solver([], input).trim());
    await page.click("#answers button");
    await page.dblclick("#board", { position: { x: 300, y: 100 } });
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
  await setNumber(page, "#case", 25);
  assert.equal(await page.inputValue("#case"), "20");
  await page.locator("[aria-busy]").waitFor({ state: "detached" });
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

for (const width of [360, 800, 1280]) {
  scenario(
    `the first edit leaves the board where it is, at ${width} px`,
    async (page) => {
      await page.click("#answers button");
      await shows(page, "#sum", "25 clicks");
      const top = () => page.locator("#board").evaluate((board) => board.offsetTop);
      const before = await top();
      await page.click("#board");
      await shows(page, "#sum", "(edited board)");
      assert.equal(await top(), before);
    },
    { viewport: { width, height: 800 } },
  );
}

scenario(
  "a phone shows the verdict, and has buttons of 44 px",
  async (page) => {
    for (const tab of ["solve", "why", "bug"]) {
      await page.click(`#tab-${tab}`);
      for (const button of await page.locator("button:visible").all()) {
        const { width, height } = await button.boundingBox();
        assert.ok(Math.min(width, height) >= 44, await button.textContent());
      }
    }
    await page.click("#example-output");
    await shows(page, "#report", "Likely mistake");
    const { y, height } = await page.locator(".verdict").boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.viewport.height);
  },
  PHONE,
);

scenario("the cells that differ can be seen on a board of 60×60", async (page) => {
  const input = solver("gen --seed 1 --cases 12 --size 60 --density 0.2".split(" "));
  const openings = [...solver(["explain"], input).matchAll(/= (\d+) openings/g)];
  await page.fill("#input", input);
  await page.click("#tab-bug");
  await page.click("#use-own");
  await page.fill("#output", openings.map(([, count], at) => `#${at + 1} ${count}\n`).join(""));
  await page.waitForFunction(() => {
    const canvas = document.querySelector("#report figure:nth-child(2) canvas");
    const { data } = canvas?.getContext("2d").getImageData(0, 0, 200, 200) ?? { data: [] };
    return data.some((red, at) => at % 4 === 0 && red === 0xc4 && data[at + 1] === 0x16);
  });
});

scenario(
  "no number of a column is clipped",
  async (page) => {
    await page.click("#tab-why");
    for (const side of [21, 101, 201]) {
      await setNumber(page, "#side", side);
      await page.click("#new-board");
      await page.waitForFunction((last) => window.numbers.has(last), String(side - 1));
    }
    assert.deepEqual(await page.evaluate(() => window.clipped), []);
  },
  {
    ...PHONE,
    prepare: () => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      Object.assign(window, { numbers: new Set(), clipped: [] });
      CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        if (this.font.startsWith("11px")) {
          window.numbers.add(text);
          const end = x + this.measureText(text).width / 2;
          if (end > this.canvas.clientWidth) window.clipped.push(text);
        }
        fillText.call(this, text, x, y);
      };
    },
  },
);
