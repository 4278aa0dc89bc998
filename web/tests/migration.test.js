// What earlier releases stored. The values come from released pages: add to them, and never change one.

import assert from "node:assert/strict";
import { bringBack, copied, holds, newTab, PAGE, reload, scenario, shows } from "./browsers.js";

/** A new tab, in a browser where an earlier release has left these values. */
async function after(page, values) {
  await page.evaluate((stored) => {
    localStorage.clear();
    for (const [key, value] of Object.entries(stored))
      localStorage.setItem(`popping-solver.${key}`, value);
  }, values);
  return newTab(page);
}

async function assertKept(page, values) {
  const read = (keys) => keys.map((key) => localStorage.getItem(`popping-solver.${key}`));
  assert.deepEqual(await page.evaluate(read, Object.keys(values)), Object.values(values));
}

scenario("a link and the storage of version 1 still open", async (page) => {
  const work = {
    input: "2\n1\n.\n2\n*.\n..\n",
    output: "#1 1\n#2 9\n",
    ownInput: "true",
    board: "#b=3x3.EgA",
    case: "2",
    tab: "why",
  };
  const later = await after(page, { ...work, language: "ko", theme: "dark" });
  await shows(later, "#sum", "7");
  assert.equal(await later.getAttribute("html", "lang"), "ko");
  assert.equal(await later.getAttribute("html", "data-theme"), "dark");
  await later.click("#language");
  await later.click("#back-to-input");
  await shows(later, "#sum", "3 clicks");
  await later.click("#tab-bug");
  await shows(later, "#report", "case 2: expected 3, actual 9");
  await later.goto(`${PAGE}#b=5x2.IQI`);
  await shows(later, "#sum", "2 clicks");
  assert.equal(await copied(later, "#copy-board"), "*....\n*...*\n");
  await assertKept(later, work);
});

scenario("the storage of version 2 still opens, once", async (page) => {
  const work = {
    tab: "bug",
    input: "1\n1\n.\n",
    inputFile: "sample.in",
    inputBefore: "mine",
    output: "#1 3",
    outputBefore: "older",
    case: "1",
    board: "#b=3x3.EgA",
    shelvedBoard: "#b=5x2.IQI",
    ownInput: "false",
    judged: "board",
    handedOut: "board",
    handedBoard: "1\n2\n*.\n..\n",
  };
  const later = await after(page, work);
  await shows(later, "#report", /AC: 1 case.*Drawing \d \(2×2\)/);
  await bringBack(later, "output", "older");
  await holds(later, "#output", "older");
  await later.click("#tab-why");
  await shows(later, "#sum", "7 clicks");
  await later.click("#drawings li:has-text('2×5') button:last-child");

  await reload(later);
  await shows(later, "#sum", "7 clicks");
  assert.equal(await later.locator("#drawings li:has-text('2×5')").count(), 0);
  await later.click("#tab-solve");
  await shows(later, "#input-file", "sample.in is gone");
  assert.ok(await later.isVisible("#input"));
  assert.equal(await later.inputValue("#input"), work.input);
  await bringBack(later, "input", "mine");
  await holds(later, "#input", "mine");
  await assertKept(later, work);
});

scenario("an output for the large input of version 2 keeps its board", async (page) => {
  const later = await after(page, { tab: "bug", output: "#1 1", judged: "large" });
  await shows(later, "#report", /AC: 1 case.*300×300/);
});

scenario("the storage of version 3 still opens, with every tab's records", async (page) => {
  const view = JSON.stringify({ tab: "bug", case: 1, drawing: "7-7", chosen: "own" });
  await page.evaluate(() => {
    const text = (text, more) => ({ text, madeFor: null, held: null, before: null, ...more });
    const held = { id: "5-5", name: "sample.in", bytes: new Blob(["1\n1\n*\n"]) };
    const records = [
      ["1-1", "own", text("1\n1\n.", { before: { text: "first", madeFor: null } }), text("")],
      ["2-2", "own", text("", { held }), text("#1 0", { madeFor: "5-5" })],
      ["7-7", "drawing", text("#b=3x3.EgA"), text("#1 7", { madeFor: "#b=3x3.EAA" })],
    ].map(([id, kind, input, output], at) => ({
      id,
      kind,
      owner: "9-9",
      created: at,
      changed: at,
      input,
      output,
    }));
    return new Promise((resolve) => {
      indexedDB.open("popping-solver").onsuccess = ({ target }) => {
        const transaction = target.result.transaction("entries", "readwrite");
        for (const record of records) transaction.objectStore("entries").put(record, record.id);
        transaction.oncomplete = resolve;
      };
    });
  });
  const later = await after(page, { view });
  await shows(later, "#report", "AC: 1 case");
  await later.click("#use-7-7");
  await shows(later, "#report", "The input has changed");
  await reload(later);
  await later.click("#tab-why");
  await shows(later, "#sum", "7 clicks");
  await later.click("#tab-solve");
  await bringBack(later, "input", "1 ↵ 1 ↵ .");
  await holds(later, "#input", "1\n1\n.");
  await bringBack(later, "input", "first");
  await holds(later, "#input", "first");
});

scenario("the storage of version 4 still opens, with every text of its history", async (page) => {
  const view = { tab: "bug", case: 1, board: "#b=3x3.AAA", drawing: "20-25", chosen: "own" };
  await page.evaluate((view) => {
    const file = "9-1k41hug-w9wz0v/0-ztntfp-17wdrqx/6-1n9emnt-guhcb7";
    const texts = {
      "5-k495j5-g59ite": "first",
      "5-7cjqe9-ihcvqn": "older",
      "4-qc3xe9-egqys9": "#1 0",
    };
    const steps = [
      ["5-k495j5-g59ite"],
      [file],
      [file, "5-7cjqe9-ihcvqn"],
      [file, "4-qc3xe9-egqys9"],
    ];
    // More than the list's limit, from a tab that was used later.
    for (let number = 10; number < 40; number++) {
      texts[`id-${number}`] = `text ${number}`;
      steps.push([`id-${number}`]);
    }
    const records = [
      ...Object.entries(texts).map(([id, text]) => ["content", { id, text, held: null }]),
      [
        "content",
        { id: file, text: "", held: { name: "sample.in", bytes: new Blob(["1\n1\n*\n"]) } },
      ],
      ["drawing", { id: "20-25", created: 1798625115654, board: "#b=3x3.AAA" }],
      ...steps.map(([input, output], at) => [
        "state",
        {
          id: `${at}-${at}`,
          parent: at ? `${at - 1}-${at - 1}` : null,
          time: 1798625112097 + at,
          input: { id: input, size: 5 },
          outputs: output ? { own: { id: output, size: 5, madeFor: file } } : {},
          listed: [],
          unlisted: [],
          views: [view, view],
        },
      ]),
    ];
    return new Promise((resolve) => {
      indexedDB.open("popping-solver-4").onsuccess = ({ target }) => {
        const transaction = target.result.transaction("records", "readwrite");
        for (const [kind, record] of records)
          transaction.objectStore("records").put(record, `${kind}:${record.id}`);
        transaction.oncomplete = resolve;
      };
    });
  }, view);
  const later = await after(page, { pointers: JSON.stringify({ state: "3-3", undone: [], view }) });
  await shows(later, "#report", "AC: 1 case");
  await bringBack(later, "output", "older");
  await later.click("#tab-why");
  await later.click("#drawings li:has-text('3×3') button:last-child");

  await reload(later);
  assert.equal(await later.locator("#drawings li").count(), 0);
  await holds(later, "#output", "older");
  await later.click("#tab-solve");
  await shows(later, "#input-file", "sample.in");
  await bringBack(later, "input", "first");
  await holds(later, "#input", "first");
  assert.equal(await later.locator("#input-earlier li", { hasText: "text" }).count(), 30);
});
