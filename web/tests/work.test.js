// Work is never lost, and an output is judged against the input that it belongs to.

import assert from "node:assert/strict";
import { copied, open, PAGE, scenario, setNumber, shows, solver } from "./browsers.js";

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const LARGE = solver([
  "gen",
  "--seed",
  "1",
  "--cases",
  "20",
  "--size",
  "60..300",
  "--density",
  "0.2",
]);

async function draw(page) {
  await page.click("#tab-why");
  await setNumber(page, "#side", 3);
  await page.press("#side", "Enter");
  await shows(page, "#sum", "1 click =");
  await page.click("#board");
  await shows(page, "#sum", "8 clicks = 0 openings + 8 isolated cells (edited board)");
}

scenario("a drawing outlasts a link, and each tab keeps its own work", async (page) => {
  await page.fill("#input", "1\n1\n.");
  await draw(page);
  await page.evaluate(() => {
    location.hash = "#b=3x3.EgA";
  });
  await shows(page, "#sum", "7 clicks");
  await page.evaluate(() => history.back());
  await shows(page, "#sum", "8 clicks");

  const other = await page.context().newPage();
  await other.goto(`${PAGE}#b=5x2.IQI`);
  await shows(other, "#sum", "2 clicks");
  await page.click("#board");
  await shows(page, "#sum", "1 click =");
  await other.reload();
  await shows(other, "#sum", "2 clicks");
  await other.click("#tab-solve");
  await other.fill("#input", "1\n1\n*");
  await page.reload();
  await shows(page, "#sum", "1 click = 1 opening + 0 isolated cells (edited board)");
  assert.equal(await page.inputValue("#input"), "1\n1\n.");
});

scenario("whatever replaces a drawing or a text can be undone", async (page) => {
  await draw(page);
  for (const leave of [
    () => page.click("#undo"),
    () => setNumber(page, "#case", 2),
    () => page.click("#tab-solve").then(() => page.click("#answers button")),
    () => open(page, file("new.in", "*.\n..")),
  ]) {
    await leave();
    await page.locator("#sum").filter({ hasNotText: "edited" }).waitFor();
    await page.click("#unshelve");
    await shows(page, "#sum", "8 clicks");
  }
  await page.click("#tab-solve");
  await page.click("#input-file button");
  await page.fill("#input", "mine");
  await page.click("#example");
  await page.reload();
  await shows(page, "#answers", "#1 25");
  await page.click("#input-undo");
  assert.equal(await page.inputValue("#input"), "mine");
});

scenario("an output belongs to the input that was handed out", async (page) => {
  const right = solver([], solver(["gen", "--probe"]));
  await page.click("#tab-bug");
  await page.fill("#output", right);
  await page.click("#report button");
  await shows(page, "#next-source", "The large input");
  await shows(page, "#report", "AC: 100 cases");
  await page.fill("#output", "#1 1");
  await shows(page, "#report", /AC: 1 case.*Judged against: The large input/);
  await page.fill("#output", right);
  await shows(page, "#report", "AC: 100 cases");

  await page.click("#example-output");
  await shows(page, "#report", "Likely mistake");
  await page.fill("#output", solver([], await copied(page, "#report .head button")));
  await page.reload();
  await shows(page, "#report", /AC: 1 case.*Judged against: The board that was copied/);
});

scenario("a file that is gone or unreadable is never judged as older text", async (page) => {
  await open(page, file("sample.in", LARGE));
  await shows(page, "#input-file", "sample.in");
  await page.click("#tab-bug");
  await page.click("#use-own");
  await page.fill("#output", solver([], LARGE));
  await shows(page, "#report", "AC: 20 cases");
  assert.doesNotMatch(await page.textContent("#report"), /Not tested/);
  await page.reload();
  await shows(page, "#report", "sample.in is gone");

  await page.click("#tab-solve");
  await page.evaluate(() => {
    File.prototype.arrayBuffer = () => Promise.reject(new DOMException("", "NotFoundError"));
  });
  await open(page, file("moved.in", "."));
  await shows(page, "#solve-notes", "moved.in cannot be read");
  assert.equal(await page.locator("#answers li").count(), 0);
  await page.click("#tab-why");
  await shows(page, "#sum", "no board yet");
  for (const part of ["#case", "#copy-board", "#step-text", "#cell"])
    assert.ok(await page.isHidden(part), part);
});

scenario(
  "a paste takes the place of the example",
  async (page) => {
    await page.evaluate(() => navigator.clipboard.writeText("1\n2\n*.\n..\n"));
    await page.focus("#input");
    await page.keyboard.press("Control+End");
    await page.keyboard.press("Control+V");
    await shows(page, "#answers", "#1 3");
    await page.evaluate(() => navigator.clipboard.writeText(".".repeat(1_000_001)));
    await page.keyboard.press("Control+V");
    await shows(page, "#input-file", "Pasted text");
    await page.click("#language");
    await shows(page, "#input-file", "붙여 넣은 텍스트");
  },
  { only: "Chromium" },
);

scenario("the verdict comes before the mistake, and newer output ends the search", async (page) => {
  await open(page, file("sample.in", LARGE));
  await page.click("#tab-bug");
  await page.click("#use-own");
  const right = solver([], LARGE);
  const wrong = right.replace(/ (\d+)/g, (_, clicks) => ` ${Number(clicks) + (clicks % 7)}`);
  await page.evaluate(() => {
    window.reports = [];
    const report = document.getElementById("report");
    new MutationObserver(() => window.reports.push(report.textContent)).observe(report, {
      childList: true,
    });
  });
  await page.fill("#output", wrong);
  await shows(page, "#report", "No known mistake fits");
  const searching = () =>
    window.reports.filter((text) => /WA.*(Looking for|찾는 중)/.test(text)).length;
  assert.equal(await page.evaluate(searching), 1);
  await page.click("#language");
  await shows(page, "#report", "해당하는 것이 없습니다");
  assert.equal(await page.evaluate(searching), 1);
  await page.fill("#output", `${wrong}\n`);
  await page.fill("#output", right);
  await shows(page, "#report", "AC");
});

scenario(
  "it works without storage, and says so when it may not copy",
  async (page) => {
    await draw(page);
    await page.reload();
    await page.click("#tab-why");
    await shows(page, "#sum", "8 clicks");
    await page.click("#copy-link");
    await shows(page, "#toast", "does not allow copying");
  },
  {
    prepare: () => {
      const refuse = () => {
        throw new DOMException("", "SecurityError");
      };
      for (const area of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, area, { get: refuse });
      Object.defineProperty(navigator, "clipboard", { get: refuse });
      document.execCommand = () => false;
    },
  },
);
