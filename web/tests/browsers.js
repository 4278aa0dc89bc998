// The built page, in real Chromium and Firefox, from disk. It needs `web/build` and
// `cargo build`. POPPING_BROWSERS names the one to use, if not both.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";

export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const PAGE = new URL("../../dist/popping-solver.html", import.meta.url).href;
export const solver = (words, input) =>
  execFileSync(inRepository("target/debug/popping-solver"), words, {
    input,
    encoding: "utf8",
    maxBuffer: 1e9,
    stdio: "pipe",
  });
export const scratch = mkdtempSync(join(tmpdir(), "popping-"));

const found = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();
const wanted = process.env.POPPING_BROWSERS ?? "chromium firefox";
const LAUNCHERS = {
  Chromium: [chromium, () => ({ executablePath: process.env.CHROMIUM ?? found("chromium") })],
  Firefox: [
    firefox,
    () => ({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? found("firefox-esr"),
      // As users have it. Playwright turns it off.
      firefoxUserPrefs: { "security.fileuri.strict_origin_policy": true },
    }),
  ],
};
const browsers = {};
for (const [kind, [type, options]] of Object.entries(LAUNCHERS))
  if (wanted.includes(kind.toLowerCase())) browsers[kind] = await type.launch(options());
after(async () => {
  for (const browser of Object.values(browsers)) await browser.close();
  rmSync(scratch, { recursive: true });
});

/** Firefox lets no test read the clipboard, so there it gets a stand-in. */
function useOwnClipboard() {
  let held = "";
  const clipboard = {
    writeText: async (text) => {
      held = text;
    },
    readText: async () => held,
  };
  Object.defineProperty(navigator, "clipboard", { value: clipboard, configurable: true });
}

/** Nor does its driver report a download, so the file is taken from the link that starts one. */
function keepDownloads() {
  const files = new Map();
  const createObjectURL = URL.createObjectURL;
  URL.createObjectURL = (file) => {
    const address = createObjectURL(file);
    files.set(address, file);
    return address;
  };
  HTMLAnchorElement.prototype.click = function () {
    if (this.download) window.lastDownload = files.get(this.href);
  };
}

/** A test of a fresh page, which must make no request and throw no error. */
export function scenario(name, body, { only, prepare, ...options } = {}) {
  for (const [kind, browser] of Object.entries(browsers)) {
    if (only && only !== kind) continue;
    test(`${kind}: ${name}`, { timeout: 180_000 }, async (run) => {
      const permissions = kind === "Chromium" ? ["clipboard-read", "clipboard-write"] : [];
      const context = await browser.newContext({ locale: "en-US", permissions, ...options });
      run.after(() => context.close());
      context.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
      if (kind === "Firefox") await context.addInitScript(useOwnClipboard);
      if (kind === "Firefox") await context.addInitScript(keepDownloads);
      if (prepare) await context.addInitScript(prepare);
      const page = await context.newPage();
      const trouble = [];
      page.on("pageerror", (error) => trouble.push(error.message));
      page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
      context.on(
        "request",
        (request) =>
          /^(blob:|data:|file:.*popping-solver\.html)/.test(request.url()) ||
          trouble.push(request.url()),
      );
      await page.goto(PAGE);
      await shows(page, "#answers", "#1 25");
      await body(page);
      assert.deepEqual(trouble, []);
    });
  }
}

/** A test that can start the browser several times, on one profile. */
export function withRestarts(name, body) {
  for (const kind of Object.keys(browsers)) {
    const [type, options] = LAUNCHERS[kind];
    const profile = mkdtempSync(join(scratch, "profile-"));
    const visit = async (work) => {
      const context = await type.launchPersistentContext(profile, {
        ...options(),
        locale: "en-US",
      });
      try {
        const page = await context.newPage();
        await page.goto(PAGE);
        await page.locator("main").waitFor();
        await work(page);
        await stored(page);
      } finally {
        await context.close();
      }
    };
    test(`${kind}: ${name}`, { timeout: 180_000 }, () => body(visit));
  }
}

export const shows = (page, selector, text) =>
  page.locator(selector).filter({ hasText: text }).waitFor();

/** Another tab of the same browser. */
export async function newTab(page, fragment = "") {
  await stored(page);
  const tab = await page.context().newPage();
  await tab.goto(PAGE + fragment);
  await tab.locator("main").waitFor();
  return tab;
}

/** A person takes longer over opening a tab than the browser does over its writes. A script does not. */
export const stored = (page) => records(page).catch(() => {});

/** All that the page has stored, by key. It is read after the writes that have been begun. */
export const records = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("popping-solver-5").onsuccess = ({ target }) => {
          const transaction = target.result.transaction("records");
          const store = transaction.objectStore("records");
          const [keys, values] = [store.getAllKeys(), store.getAll()];
          transaction.oncomplete = () => {
            target.result.close();
            resolve(Object.fromEntries(keys.result.map((key, at) => [key, values.result[at]])));
          };
        };
      }),
  );

/** Puts an earlier text back into its box. `kind` is "input" or "output". */
export async function bringBack(page, kind, text) {
  await page.locator(`#${kind}-earlier`).evaluate((list) => {
    list.open = true;
  });
  await page.locator(`#${kind}-earlier button`).filter({ hasText: text }).click();
}

export const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export async function reload(page) {
  await stored(page);
  await page.reload();
  await page.locator("main").waitFor();
}

export const holds = (page, selector, text) =>
  page.waitForFunction(
    ([id, wanted]) => document.querySelector(id).value === wanted,
    [selector, text],
  );

export async function draw(page, side = 3) {
  await page.click("#tab-why");
  await setNumber(page, "#side", side);
  await page.press("#side", "Enter");
  await shows(page, "#sum", "1 click =");
  await page.click("#board");
  await page.locator("#sum").filter({ hasNotText: "1 click = 1 opening" }).waitFor();
}

export async function putOnClipboard(page, text) {
  if (page.context().browser() !== browsers.Firefox)
    return page.evaluate((held) => navigator.clipboard.writeText(held), text);
  await page.evaluate((held) => {
    const copy = (event) => {
      event.clipboardData.setData("text/plain", held);
      event.preventDefault();
    };
    document.addEventListener("copy", copy, { once: true });
  }, text);
  await page.keyboard.press("Control+c");
}

/** Clicks into the box, which leaves the caret somewhere in it, and pastes. */
export async function paste(page, selector, text, ...keys) {
  await page.click(selector);
  await putOnClipboard(page, text);
  for (const key of [...keys, "Control+v"]) await page.keyboard.press(key);
}

export async function copied(page, selector) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.click(selector);
  await page.waitForFunction(() => navigator.clipboard.readText());
  return page.evaluate(() => navigator.clipboard.readText());
}

/** In Firefox, `fill` adds to a number instead of replacing it. */
export async function setNumber(page, selector, number) {
  await page.press(selector, "Control+a");
  await page.keyboard.type(String(number));
}

export const open = (page, path) => page.setInputFiles("#input-picker", path);

export async function downloaded(page, selector) {
  await page.locator("[aria-busy]").first().waitFor({ state: "detached" });
  if (page.context().browser() === browsers.Firefox) {
    await page.click(selector);
    return page.evaluate(() => window.lastDownload.text());
  }
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  return readFileSync(await file.path(), "utf8");
}
