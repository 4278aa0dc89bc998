// Small helpers. Text only ever enters the page as text, never as markup.

import { words } from "./words";

export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

export function button(label: string, action: (event: MouseEvent) => void): HTMLButtonElement {
  return Object.assign(make("button", "", label), { type: "button", onclick: action });
}

export function onClick(id: string, action: () => void): void {
  byId(id, HTMLButtonElement).onclick = action;
}

/** The button has the id `NAME-open`, and its hidden picker `NAME-picker`. */
export function onFile(name: string, action: (file: File) => void): void {
  const picker = byId(`${name}-picker`, HTMLInputElement);
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file) action(file);
    picker.value = "";
  };
  onClick(`${name}-open`, () => picker.click());
}

let toastTimer = 0;

export function toast(text: string, seconds = 2 + text.length / 15, ...more: Node[]): void {
  const area = byId("toast", HTMLElement);
  area.textContent = text;
  area.append(...more);
  clearTimeout(toastTimer);
  if (Number.isFinite(seconds))
    toastTimer = window.setTimeout(() => area.replaceChildren(), 1000 * seconds);
}

/** Returns whether the browser allowed it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page from a plain http host has no clipboard, but the old way still works.
    document.addEventListener(
      "copy",
      (event) => {
        event.clipboardData?.setData("text/plain", text);
        event.preventDefault();
      },
      { once: true },
    );
    if (!document.execCommand("copy")) {
      toast(words().notCopied);
      return false;
    }
  }
  toast(words().copied);
  return true;
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(make("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A message, with what it has between backticks set as code. */
export function prose(text: string): (Node | string)[] {
  return text.split(/`(.+?)`/).map((part, index) => (index % 2 ? make("code", "", part) : part));
}
