// Seeded random work in two tabs, held to two rules: no action changes what is not on the screen,
// and nothing becomes unreachable unless it was deleted, or is past the limit of its list.

import assert from "node:assert/strict";
import { file, newTab, paste, records, reload, scenario, shows, stored } from "./browsers.js";

const STEPS = Number(process.env.STEPS ?? 60);
const SEEDS = (process.env.SEEDS ?? "1 2").split(" ").map(Number);
const MOST_EARLIER = 20;
const CHOICES = ["probe", "second", "own"];

/** A linear congruential generator. Each call picks one of a list. */
function picker(seed) {
  let state = seed;
  return (list) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return list[Math.floor((state / 2 ** 32) * list.length)];
  };
}

const inSession = (tab, key) =>
  tab.evaluate((name) => sessionStorage.getItem(`popping-solver.${name}`), key);

/** Each box of the open tabs as "TAB/PLACE", and each drawing as "drawing:ID". */
async function everything(tabs) {
  for (const tab of tabs) await stored(tab);
  const owners = await Promise.all(tabs.map((tab) => inSession(tab, "owner")));
  const all = {};
  for (const [key, record] of Object.entries(await records(tabs[0]))) {
    const index = record.tab ? owners.indexOf(record.tab) : -1;
    if (key.startsWith("drawing:")) all[key] = record.board;
    if (index >= 0) all[`${index}/${record.place}`] = record.content.text;
  }
  for (const [index, tab] of tabs.entries()) {
    const { chosen } = JSON.parse(await inSession(tab, "place"));
    assert.equal(await tab.inputValue("#input"), all[`${index}/input`]);
    assert.equal(await tab.inputValue("#output"), all[`${index}/${chosen}`] ?? "");
  }
  return all;
}

/** Shows a box, and returns its place and its selector. */
async function showBox(tab, pick) {
  const place = pick(["input", "input", ...CHOICES]);
  await tab.click(place === "input" ? "#tab-solve" : "#tab-bug");
  if (place !== "input") await tab.click(`#use-${place}`);
  return [place, place === "input" ? "#input" : "#output"];
}

/** Each says what it may change, and whether the old text of that has to stay within reach. */
const IN_A_BOX = {
  type: async (tab, box, text) => {
    await tab.press(box, "Control+End");
    await tab.keyboard.type(text.slice(-2));
  },
  undo: (tab, box) => tab.press(box, "Control+z"),
  redo: (tab, box) => tab.press(box, "Control+Shift+z"),
  paste: (tab, box, text) => paste(tab, box, text, "Control+a"),
  open: async (tab, box, text) => {
    await tab.setInputFiles(`${box}-picker`, file(text, text));
    await shows(tab, "#toast", text);
  },
  bringBack: async (tab, box) => {
    const oldest = tab.locator(`${box}-earlier button`).last();
    if (await oldest.count()) await oldest.dispatchEvent("click");
  },
};
const REPLACING = ["paste", "open", "bringBack"];

const ON_A_DRAWING = {
  toggle: async (tab, pick) => {
    await tab.focus("#board");
    await tab.keyboard.press(pick(["ArrowUp", "ArrowLeft", "ArrowDown"]));
    await tab.keyboard.press("Space");
  },
  undoMine: (tab) => tab.press("#board", "Control+z"),
  redoMine: (tab) => tab.press("#board", "Control+y"),
  remove: (tab) => tab.press("#drawings li:has([aria-current=true]) button:last-child", "Enter"),
};

async function showDrawing(tab, pick, all) {
  await tab.click("#tab-why");
  const count = Object.keys(all).filter((key) => key.startsWith("drawing:")).length;
  await tab.waitForFunction(
    (rows) => document.querySelectorAll("#drawings li").length === rows,
    count,
  );
  const rows = await tab.locator("#drawings li button:first-child").all();
  await pick([tab.locator("#new-board"), ...rows, ...rows]).click();
  await tab.locator("[aria-busy]").first().waitFor({ state: "detached" });
  return `drawing:${JSON.parse(await inSession(tab, "place")).drawing}`;
}

async function assertReachable(tab, all, gone) {
  await tab.evaluate(() => dispatchEvent(new Event("focus")));
  for (const [kind, texts] of Object.entries(gone)) {
    const isOfKind = ([key]) => key.endsWith("/input") === (kind === "input");
    const inBoxes = Object.entries(all)
      .filter(isOfKind)
      .map(([, text]) => text);
    for (const text of [...new Set(texts)].slice(0, MOST_EARLIER - CHOICES.length))
      if (!inBoxes.includes(text) && text.startsWith("text"))
        await tab
          .locator(`#${kind}-earlier button`, { hasText: new RegExp(`${text}$`) })
          .waitFor({ state: "attached" });
  }
}

async function work(first, seed) {
  const pick = picker(seed);
  const tabs = [first, await newTab(first)];
  /** What has left a box, the newest first. */
  const gone = { input: [], output: [] };
  const leave = (key, text) =>
    text && gone[key.endsWith("/input") ? "input" : "output"].unshift(text);
  const actions = [
    ...Object.keys(IN_A_BOX),
    ...REPLACING,
    ...Object.keys(ON_A_DRAWING),
    "toggle",
    "reload",
    "close",
  ];
  let before = await everything(tabs);
  for (let step = 0; step < STEPS; step++) {
    const [action, index] = [pick(actions), pick([0, 1])];
    const tab = tabs[index];
    let onScreen = [];
    await tab.bringToFront();
    if (action in IN_A_BOX) {
      const [place, box] = await showBox(tab, pick);
      onScreen = [`${index}/${place}`];
      await IN_A_BOX[action](tab, box, `text${100 + step}`);
    } else if (action in ON_A_DRAWING) {
      onScreen = [await showDrawing(tab, pick, before)];
      await ON_A_DRAWING[action](tab, pick);
    } else if (action === "reload") {
      await reload(tab);
    } else {
      onScreen = ["input", ...CHOICES].map((place) => `${index}/${place}`);
      await tab.close();
      tabs[index] = await newTab(tabs[1 - index]);
    }

    const after = await everything(tabs);
    const where = `seed ${seed}, step ${step}: ${action} in tab ${index}`;
    for (const key of Object.keys({ ...before, ...after }))
      if (!onScreen.includes(key)) assert.equal(after[key], before[key], `${where} changed ${key}`);
    if (action in ON_A_DRAWING) assert.equal(onScreen[0] in after, action !== "remove", where);
    if ([...REPLACING, "close"].includes(action))
      for (const key of onScreen)
        if (after[key] !== before[key] || action === "close") leave(key, before[key]);
    await assertReachable(tabs[index], after, gone);
    before = after;
  }
}

for (const seed of SEEDS)
  scenario(`random work with seed ${seed} keeps both rules`, (page) => work(page, seed));
