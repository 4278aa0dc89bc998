// A paste does one thing, and a text box has the browser's own undo.

import assert from "node:assert/strict";
import { bringBack, draw, file, holds, open, paste, scenario, shows, solver } from "./browsers.js";

const RIGHT = solver([], solver(["gen", "--probe"]));
const WRONG = RIGHT.replace("#1 ", "#1 9");

scenario("every paste replaces the whole output, and undo brings it back", async (page) => {
  await page.click("#tab-bug");
  await shows(page, "#bug", "A paste replaces all");
  for (const text of ["Segmentation fault", RIGHT.slice(RIGHT.indexOf("#37 ")), "7"]) {
    await paste(page, "#output", WRONG);
    await shows(page, "#report", "WA");
    await paste(page, "#output", text);
    await holds(page, "#output", text);
  }
  await page.keyboard.press("Control+z");
  await holds(page, "#output", WRONG);
  await bringBack(page, "output", "Segmentation fault");
  await holds(page, "#output", "Segmentation fault");
});

scenario("a paste replaces an output that came from a file, of any size", async (page) => {
  await page.click("#tab-bug");
  for (const text of [WRONG, WRONG + "\n".repeat(4_000_000)]) {
    await page.setInputFiles("#output-picker", file("out.txt", text));
    await shows(page, "#report", "WA");
    await paste(page, "#output", RIGHT);
    await shows(page, "#report", "AC: 100 cases");
    assert.ok(await page.isHidden("#output-file"));
  }
});

scenario("an IDE's clipboard, with its line ends, gives the same verdict", async (page) => {
  await page.click("#tab-bug");
  await paste(page, "#output", RIGHT.replaceAll("\n", "\r\n"));
  await holds(page, "#output", RIGHT);
  await shows(page, "#report", "AC: 100 cases");
});

scenario(
  "a phone's keyboard pastes as the clipboard does",
  async (page) => {
    await page.click("#tab-bug");
    await page.fill("#output", WRONG);
    await page.keyboard.insertText(RIGHT);
    await holds(page, "#output", RIGHT);
  },
  { only: "Chromium" },
);

scenario("a paste into the input goes in at the caret, but replaces the example", async (page) => {
  await paste(page, "#input", "2\n1\n.\n");
  await holds(page, "#input", "2\n1\n.\n");
  await paste(page, "#input", "1\n*\n", "Control+End");
  await shows(page, "#answers", "#2 0");
  await paste(page, "#input", "1\n1\n.\n", "Control+End");
  await holds(page, "#input", "2\n1\n.\n1\n*\n1\n1\n.\n");

  await paste(page, "#input", ".".repeat(3_000_001), "Control+a");
  await shows(page, "#input-file", "Pasted text");
  await page.click("#language");
  await shows(page, "#input-file", "붙여 넣은 텍스트");
});

scenario("Ctrl+Z in a box leaves the caret at the edit, and the drawing alone", async (page) => {
  await draw(page);
  await page.click("#tab-solve");
  await open(page, file("a.in", "1\r\n2\r\n.\r\n..\r\n"));
  await holds(page, "#input", "1\n2\n.\n..\n");
  await page.click("#fault button");
  await page.keyboard.type("*");
  await shows(page, "#answers", "#1 3");
  for (let count = 0; count < 4; count++) await page.keyboard.press("Control+z");
  await holds(page, "#input", "1\n2\n.\n..\n");
  assert.equal(await page.locator("#input").evaluate((box) => box.selectionStart), 5);
  await page.click("#tab-why");
  await shows(page, "#sum", "8 clicks");
});
