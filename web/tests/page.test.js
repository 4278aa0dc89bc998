// What the three views do.

import assert from "node:assert/strict";
import { existsSync, readdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  copied,
  downloaded,
  inRepository,
  open,
  PAGE,
  reload,
  scenario,
  scratch,
  setNumber,
  shows,
  solver,
} from "./browsers.js";

scenario("its answers equal the command line's", async (page) => {
  const generated = join(scratch, "generated.in");
  writeFileSync(generated, solver(["gen", "--seed", "1"]));
  const forms = readdirSync(inRepository("fixtures/forms")).filter((name) =>
    /utf16|cp949|full-width/.test(name),
  );
  // The judge's own data is used only where it is at hand.
  const sample = [inRepository("../shared/judge/swea-sample.in")].filter(existsSync);
  for (const path of [
    generated,
    ...sample,
    ...forms.map((name) => inRepository(`fixtures/forms/${name}`)),
  ]) {
    await open(page, path);
    await shows(page, "#toast, #input-file", path.split("/").pop());
    assert.equal(await downloaded(page, "#download-answers"), solver([path]), path);
  }
});

scenario(
  "a fault comes after the answers before it, stays text, and survives a reload",
  async (page) => {
    await page.fill("#input", "2\n1\n.\n2\n.<img src=x>\n..");
    await shows(page, "#fault", "case 2, line 5, column 2");
    await reload(page);
    await shows(page, "#fault", ".<img src=x>");
    assert.equal(await copied(page, "#copy-answers"), "#1 1\n");
    await page.click("#fault button");
    assert.equal(
      await page.locator("#input").evaluate((box) => box.value[box.selectionStart]),
      "<",
    );
    await open(page, { name: "<img src=x>.txt", mimeType: "text/plain", buffer: Buffer.from("*") });
    await shows(page, "#toast", "<img src=x>.txt");
    assert.equal(await page.locator("img").count(), 0);
  },
);

async function drop(page, selector, text) {
  const dataTransfer = await page.evaluateHandle((content) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([content], "a.in"));
    return dropped;
  }, text);
  await page.dispatchEvent(selector, "drop", { dataTransfer });
}

scenario("a dropped file is solved, and See why tells of its fault", async (page) => {
  await drop(page, "#input", "*.\n..");
  await shows(page, "#answers", "#1 3");
  await page.click("#tab-why");
  await drop(page, "#board", "3\n1\n.\n1\nx\n1\n.\n");
  await shows(page, "#why-fault", /before it can be shown: 1.*line 5/s);
  await page.click("#mend-input");
  await shows(page, "#fault", "line 5");
});

scenario("the lesson moves one pop at a time", async (page) => {
  await page.fill("#input", "1\n3\n..*\n...\n...");
  await page.click("#answers button");
  await page.click("#lesson summary");
  await shows(page, "#lesson", /A queue is.*A mark is.*Do not use recursion/s);
  assert.equal(await page.locator("#lesson-rules li").count(), 5);
  for (const [says, queue, marks] of [
    ["Click 1: (0,0)", "(0,0)", 1],
    ["Pop (0,0)", "(0,1) (1,0) (1,1)", 4],
    ["Pop (0,1). It is a number", ": (1,0) (1,1)", 4],
  ]) {
    await page.click("#lesson-next");
    await shows(page, "#lesson-says", says);
    await shows(page, "#lesson-queue", queue);
    assert.equal(await page.locator("#lesson-board .marked").count(), marks);
  }
  assert.equal(await page.locator("#lesson-board td").count(), 9);
  while (await page.isEnabled("#lesson-next")) await page.click("#lesson-next");
  await shows(page, "#lesson-says", "1 click = 1 opening");
});

scenario("50 MB are solved, and a file over the limit is refused", async (page) => {
  const path = join(scratch, "large.in");
  writeFileSync(path, solver(["gen", "--seed", "1", "--cases", "560", "--size", "300"]));
  await open(page, path);
  await shows(page, "#solve-notes", "360 more");
  assert.equal(await downloaded(page, "#download-answers"), solver([path]));
  assert.equal(page.workers().length, 1);
  truncateSync(path, 100_000_001);
  await open(page, path);
  await shows(page, "#toast", "command line");
});

scenario("a board is stepped through, edited by keyboard, and shared", async (page) => {
  await page.click("#answers button");
  await shows(page, "#sum", "25 clicks = 3 openings + 22 isolated cells");
  await page.click("#step-on");
  await shows(page, "#step-text", "Click 1 of 25: row 0");
  await setNumber(page, "#side", 3);
  await page.click("#new-board");
  await shows(page, "#sum", "1 click =");
  await page.focus("#board");
  for (const key of ["Space", "ArrowUp", "Space"]) await page.keyboard.press(key);
  await shows(page, "#sum", "7 clicks = 0 openings + 7 isolated cells");
  assert.equal(await copied(page, "#copy-board"), "1\n3\n.*.\n.*.\n...\n");
  assert.equal(await copied(page, "#copy-link"), `${PAGE}#b=3x3.EgA`);
  await page.click("#board");
  await reload(page);
  await shows(page, "#sum", "3 clicks = 1 opening + 2 isolated cells");
  await page.goto(`${PAGE}#b=3x3.EgA`);
  await shows(page, "#sum", "7 clicks");
  await page.goto(`${PAGE}#b=999x999.Eg`);
  await shows(page, "#broken-link", "cut short");
});

scenario("outputs are told apart", async (page) => {
  await page.focus("#tab-solve");
  await page.keyboard.press("ArrowLeft");
  const probe = await copied(page, "#copy-input");
  assert.equal(probe, solver(["gen", "--probe"]));
  const right = solver([], probe);
  await page.click("#example-output");
  await shows(page, "#report", "Likely mistake: the isolated cells are not added");
  assert.equal(await page.locator("#report figure").count(), 2);
  for (const [output, said] of [
    [right.split("\n").slice(0, 40).join("\n"), "Only 40 of 100 cases are answered"],
    [right.replace("#2 ", "queue [3, 4]\n#2 "), "perhaps debug output"],
    [
      '#1 1\nException in thread "main" java.lang.ArrayIndexOutOfBoundsException: -1\n\tat S.f(S.java:9)',
      "an index is out of bounds",
    ],
    [right, "Not tested: large boards"],
  ]) {
    await page.fill("#output", output);
    await shows(page, "#report", said);
  }
  await page.click("#report button");
  const second = await downloaded(page, "#download-input");
  assert.equal(second, solver(["gen", "--second"]));
  await page.fill("#output", solver([], second));
  await shows(page, "#report", /AC: 90 cases.*The second test.*1 MB stack/);
});

scenario("unknown lines around right answers are shown, and are no red WA", async (page) => {
  await page.click("#tab-bug");
  await page.fill("#output", `➜ algo ./a.out\n${solver([], solver(["gen", "--probe"]))}`);
  await shows(page, ".verdict.undecided", "All 100 answers are right.");
  const report = await page.textContent("#report");
  assert.match(report, /➜ algo \.\/a\.out/);
  assert.doesNotMatch(report, /WA|Likely/);
});

scenario(
  "a Korean phone gets Korean, and nothing is too wide",
  async (page) => {
    await page.fill("#input", `1\n40\n${".".repeat(39)}`);
    await shows(page, "#fault", "3번째 줄");
    for (const tab of ["solve", "why", "bug"]) {
      await page.click(`#tab-${tab}`);
      const overflow = (root) => root.scrollWidth - root.clientWidth;
      assert.equal(await page.locator("html").evaluate(overflow), 0, tab);
    }
    assert.deepEqual(await page.locator("[data-word]:empty").all(), []);
    await page.click("#language");
    await page.click("#tab-solve");
    await shows(page, "#fault", "line 3");
  },
  { locale: "ko-KR", viewport: { width: 360, height: 740 } },
);

// Firefox's driver cannot set the system's colours.
scenario(
  "a dark system gets the dark theme",
  async (page) => assert.equal(await page.getAttribute("html", "data-theme"), "dark"),
  { colorScheme: "dark", only: "Chromium" },
);
