// Work is never lost, and an output is judged against the input that it belongs to.

import assert from "node:assert/strict";
import {
  bringBack,
  copied,
  draw,
  file,
  holds,
  newTab,
  open,
  reload,
  scenario,
  shows,
  solver,
  stored,
} from "./browsers.js";

const LARGE = solver("gen --seed 1 --cases 20 --size 60..300 --density 0.2".split(" "));
/** Too long for the box. */
const HELD = solver("gen --seed 1 --cases 40 --size 300 --density 0.2".split(" "));
const RIGHT = solver([], solver(["gen", "--probe"]));

scenario("each input has its own output, whatever was copied or opened since", async (page) => {
  await page.click("#tab-bug");
  await page.fill("#output", RIGHT);
  await page.click("#report button");
  await copied(page, "#copy-input");
  assert.equal(await page.inputValue("#output"), "");
  await page.fill("#output", "#1 999");
  await page.click("#use-probe");
  await page.fill("#output", `${RIGHT}\n`);
  await shows(page, "#report", "AC: 100 cases");
  await page.setInputFiles("#output-picker", file("out.txt", RIGHT));
  await holds(page, "#output", RIGHT);
  await reload(page);
  await shows(page, "#report", /AC: 100 cases.*100 small boards/);
  await page.click("#use-second");
  assert.equal(await page.inputValue("#output"), "#1 999");
});

scenario("an output is not judged once its input has changed", async (page) => {
  await page.fill("#input", "1\n1\n.");
  await page.click("#tab-bug");
  await page.click("#use-own");
  await page.fill("#output", "#1 1");
  for (const [input, said] of [
    ["1\n1\n*", "The input has changed"],
    ["1\n1\n.", "AC: 1 case"],
  ]) {
    await page.click("#tab-solve");
    await page.fill("#input", input);
    await page.click("#tab-bug");
    await shows(page, "#report", said);
  }
  await draw(page);
  const board = await copied(page, "#copy-board");
  await page.click("#tab-bug");
  await page.fill("#output", solver([], board));
  await shows(page, "#report", /AC: 1 case.*Drawing 1/);
  await page.click("#tab-why");
  await page.click("#board");
  await page.click("#tab-bug");
  await shows(page, "#report", "The input has changed");
  assert.equal(await page.locator(".verdict").count(), 0);
});

scenario("an output that fits another input can be moved there", async (page) => {
  await page.click("#tab-bug");
  await page.click("#use-second");
  await page.fill("#output", RIGHT);
  await page.click("#move-output");
  await shows(page, "#report", /AC: 100 cases.*100 small boards/);
  await page.click("#use-second");
  assert.equal(await page.inputValue("#output"), "");

  await page.click("#example-output");
  await shows(page, "#report", "Likely mistake");
  assert.equal(await page.locator("#move-output").count(), 0);
  await page.fill("#output", solver([], await copied(page, "#report .head button")));
  await page.click("#move-output");
  await shows(page, "#report", /AC: 1 case.*Drawing 1/);
});

scenario("text that an example replaced comes back under its own input", async (page) => {
  await page.fill("#input", "1\n1\n.");
  await page.click("#tab-bug");
  await page.fill("#output", RIGHT);
  await page.click("#use-own");
  await page.fill("#output", "#1 1");
  await page.click("#example-output");
  await bringBack(page, "output", RIGHT.split("\n")[0]);
  await shows(page, "#report", "AC: 100 cases");
  await page.click("#use-own");
  await shows(page, "#report", "AC: 1 case");

  await page.click("#tab-solve");
  await page.click("#example");
  await reload(page);
  await shows(page, "#answers", "#1 25");
  await bringBack(page, "input", "1 ↵ 1 ↵ .");
  await holds(page, "#input", "1\n1\n.");
});

scenario("tabs neither mix nor overwrite each other's work", async (page) => {
  const work = async (tab, input, output) => {
    await tab.click("#tab-solve");
    await tab.fill("#input", input);
    await tab.click("#tab-bug");
    await tab.click("#use-own");
    await tab.fill("#output", output);
    await shows(tab, "#report", "AC");
  };
  await work(page, "1\n1\n.", "#1 1");
  const second = await newTab(page);
  await work(second, "1\n1\n*", "#1 0");
  await page.fill("#output", "#1 1\n");

  const third = await newTab(page);
  await reload(page);
  await reload(second);
  for (const [tab, input] of [
    [page, "1\n1\n."],
    [second, "1\n1\n*"],
    [third, "1\n1\n."],
  ]) {
    await shows(tab, "#report", "AC: 1 case");
    assert.equal(await tab.inputValue("#input"), input);
  }
});

scenario("a file survives a reload, and one that is unreadable is never judged", async (page) => {
  await open(page, file("sample.in", HELD));
  await shows(page, "#input-file", "sample.in");
  await page.click("#tab-bug");
  await page.click("#use-own");
  await page.fill("#output", solver([], HELD));
  await reload(page);
  await shows(page, "#report", "AC: 40 cases");
  assert.doesNotMatch(await page.textContent("#report"), /Not tested/);

  await page.click("#tab-solve");
  await page.evaluate(() => {
    File.prototype.arrayBuffer = () => Promise.reject(new DOMException("", "NotFoundError"));
  });
  await open(page, file("moved.in", "."));
  await shows(page, "#solve-notes", "moved.in cannot be read");
  assert.equal(await page.locator("#answers li").count(), 0);
  await reload(page);
  assert.ok(await page.isVisible("#input"));
  await page.click("#tab-why");
  await shows(page, "#sum", "no board yet");
  for (const part of ["#case", "#copy-board", "#step-text", "#cell"])
    assert.ok(await page.isHidden(part), part);
});

scenario("the verdict comes before the mistake, and newer output ends the search", async (page) => {
  await open(page, file("sample.in", LARGE));
  await holds(page, "#input", LARGE);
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
  "it works without storage, and says so, and when it may not copy",
  async (page) => {
    await shows(page, "#forgets", "will forget");
    await draw(page);
    await page.reload();
    await shows(page, "#sum", "8 clicks");
    await page.click("#copy-link");
    await shows(page, "#toast", "does not allow copying");
  },
  {
    prepare: () => {
      const refuse = () => {
        throw new DOMException("", "SecurityError");
      };
      for (const area of ["localStorage", "sessionStorage", "indexedDB"])
        Object.defineProperty(window, area, { get: refuse });
      Object.defineProperty(navigator, "clipboard", { get: refuse });
      document.execCommand = () => false;
    },
  },
);

scenario("it works with full storage, and says that it will forget", async (page) => {
  assert.ok(await page.isHidden("#forgets"));
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await page.fill("#input", "1\n1\n*");
  await shows(page, "#answers", "#1 0");
  await shows(page, "#forgets", "will forget");
});

scenario("a tab reloads to what it showed, whatever other tabs have done", async (page) => {
  await page.fill("#input", "1\n1\n.");
  const second = await newTab(page);
  for (let count = 1; count <= 12; count++) {
    await page.fill("#input", `1\n1\n* ${count}`);
    if (count % 6 === 0) await (await newTab(page)).close();
  }
  await reload(second);
  await holds(second, "#input", "1\n1\n.");
});

scenario("a reload right after a file or a key loses nothing", async (page) => {
  await page.fill("#input", "1\n1\n.");
  await page.click("#tab-bug");
  await page.fill("#output", "#1 1");
  for (const [round, delay] of [0, 10, 40, 100].entries()) {
    const loaded = page.waitForEvent("load");
    await page.evaluate(
      ([text, milliseconds]) => {
        const files = new DataTransfer();
        files.items.add(new File([text], "a.in"));
        const picker = Object.assign(document.getElementById("input-picker"), {
          files: files.files,
        });
        picker.dispatchEvent(new Event("change"));
        setTimeout(() => location.reload(), milliseconds);
      },
      [`${round % 2 ? HELD : LARGE}${"\n".repeat(round)}`, delay],
    );
    await loaded;
    await holds(page, "#output", "#1 1");
    const input = await page.inputValue("#input");
    const isHeld = !(await page.locator("#input-file").evaluate((chip) => chip.hidden));
    assert.ok(isHeld || input === "1\n1\n." || input.startsWith(LARGE), `after ${delay} ms`);
  }
  await page.press("#output", "End");
  await page.keyboard.type("2345678");
  await page.reload();
  await holds(page, "#output", "#1 12345678");
  await page.click("#tab-solve");
  await page.click("#example");
  await bringBack(page, "input", "1 ↵ 1 ↵ .");
});

scenario("the list keeps the newest 20, and spares what an open tab shows", async (page) => {
  await page.fill("#input", "mine");
  const other = await newTab(page);
  for (let number = 100; number <= 125; number++) await other.fill("#input", `text ${number}`);
  await reload(other);
  await other.click("#input-earlier summary");
  await shows(other, "#input-earlier li:first-child", /\d:\d\d.*text 124/);
  await shows(other, "#input-earlier li:last-child", "text 105");
  await reload(page);
  await holds(page, "#input", "mine");
});

scenario("a closed tab's newer work is reached after an older tab is reloaded", async (page) => {
  await page.fill("#input", "older");
  const other = await newTab(page);
  await other.fill("#input", "newer");
  await stored(other);
  await other.close();
  await reload(page);
  await holds(page, "#input", "older");
  await bringBack(page, "input", "newer");
  await holds(page, "#input", "newer");
  await bringBack(page, "input", "older");
});

scenario("a keystroke does not have an outdated output judged", async (page) => {
  await page.fill("#input", "Sample\n1\n1\n.");
  await page.click("#tab-bug");
  await page.click("#use-own");
  assert.equal(await copied(page, "#copy-input"), "1\n1\n.\n");
  await page.fill("#output", "#1 1");
  await page.click("#tab-solve");
  await page.fill("#input", "1\n1\n*");
  await page.click("#tab-bug");
  await page.press("#output", "End");
  await page.keyboard.press("Enter");
  await holds(page, "#output", "#1 1\n");
  await shows(page, "#report", "The input has changed");
  await page.click("#report button");
  await shows(page, "#report", "WA");
});

scenario("what is no output gets no verdict", async (page) => {
  await page.click("#tab-bug");
  await page.setInputFiles("#output-picker", file("a.exe", `MZ${"\0\x01".repeat(200)}`));
  await shows(page, "#report", "binary file");
  await page.fill("#output", "Error: Could not find or load main class Solution");
  await shows(page, "#report", "never started");
  await page.fill("#output", "print(input())");
  await shows(page, "#report", "This is source code");
});

scenario("a failure that no mistake explains is not blamed on an earlier case", async (page) => {
  await page.fill("#input", "3\n3\n...\n.*.\n...\n1\n.\n2\n..\n..\n");
  await page.click("#tab-bug");
  await page.click("#use-own");
  await page.fill("#output", "#1 8\n#2 1\n#3 77\n");
  await shows(page, "#report", "answered 77");
  assert.doesNotMatch(await page.textContent("#report"), /left behind/);

  let total = 0;
  await page.click("#use-probe");
  await page.fill(
    "#output",
    RIGHT.replace(/ (\d+)/g, (_, clicks) => {
      total += Number(clicks);
      return ` ${total}`;
    }),
  );
  await shows(page, "#report", "includes case");
  assert.match(solver([], await copied(page, "#report .head button")), /#2 /);
});

scenario("a file that the second test's program cannot find has a wrong path", async (page) => {
  await page.click("#tab-bug");
  await page.click("#use-second");
  await page.fill(
    "#output",
    'Exception in thread "main" java.io.FileNotFoundException: input.txt (No such file or directory)\n\tat S.main(S.java:9)',
  );
  await shows(page, "#report", "The path in your program is wrong");
  assert.doesNotMatch(await page.textContent("#report"), /Likely mistake/);
});

scenario("Google's format is named, with no option that the page lacks", async (page) => {
  await page.click("#tab-bug");
  await page.fill("#output", RIGHT.replace(/#(\d+)/g, "Case #$1:"));
  await shows(page, "#report", "Google's format");
  assert.doesNotMatch(await page.textContent("#report"), /--format/);
});
