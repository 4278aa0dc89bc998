// The frame round the three views: tabs, undo, dropped files, language and theme.

import { BugView } from "./bug";
import { offerChoices } from "./choices";
import { byId, onClick, toast } from "./dom";
import { holdsDrawings, loadDrawings } from "./drawings";
import type { Field } from "./field";
import { forgets } from "./records";
import { SolveView } from "./solve";
import { Solver } from "./solver";
import { recall, remember } from "./storage";
import { TABS } from "./view";
import { redraw, watch } from "./watch";
import { WhyView } from "./why";
import { isKorean, type Label, setKorean, words } from "./words";
import { dismissBrokenLink, go, startWork, travel, work } from "./work";

const root = document.documentElement;

function drawTabs(): void {
  for (const tab of TABS) {
    const isOpen = tab === work().view.tab;
    byId(tab, HTMLElement).hidden = !isOpen;
    byId(`tab-${tab}`, HTMLElement).setAttribute("aria-selected", String(isOpen));
    byId(`tab-${tab}`, HTMLElement).tabIndex = isOpen ? 0 : -1;
  }
}

function offerTabs(): void {
  watch(() => [work().view.tab], drawTabs);
  TABS.forEach((tab, index) => {
    onClick(`tab-${tab}`, () => go("pushState", { tab }));
    byId(`tab-${tab}`, HTMLElement).onkeydown = ({ key }) => {
      const step = ["ArrowLeft", "", "ArrowRight"].indexOf(key);
      if (step < 0) return;
      go("replaceState", { tab: TABS[(index + step + 2) % TABS.length] ?? tab });
      byId(`tab-${work().view.tab}`, HTMLElement).focus();
    };
  });
}

function offerHistory(): void {
  onClick("undo", () => travel("undo"));
  onClick("redo", () => travel("redo"));
  addEventListener("keydown", (event) => {
    // With a Korean keyboard, the key of Z gives another letter.
    const letter = /^[a-z]$/i.test(event.key)
      ? event.key.toLowerCase()
      : event.code.replace("Key", "").toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["y", "z"].includes(letter)) return;
    event.preventDefault();
    travel(letter === "y" || event.shiftKey ? "redo" : "undo");
  });
  watch(
    () => [work().state, work().undone],
    () => {
      byId("undo", HTMLButtonElement).disabled = work().state.parent === null;
      byId("redo", HTMLButtonElement).disabled = work().undone.length === 0;
    },
  );
}

function takeDroppedFiles(input: Field, output: Field): void {
  for (const kind of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(kind, async (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      byId("main", HTMLElement).classList.toggle("dragging", kind === "dragover");
      const file = event.dataTransfer.files[0];
      if (kind !== "drop" || !file) return;
      const field = work().view.tab === "bug" ? output : input;
      if (await holdsDrawings(file)) await loadDrawings(file);
      else await field.take(file.name, file);
    });
  }
}

function drawNotices(): void {
  byId("broken-link", HTMLElement).hidden = !work().hasBrokenLink;
  byId("forgets", HTMLElement).hidden = !forgets();
}

function label(): void {
  root.lang = isKorean() ? "ko" : "en";
  for (const element of document.querySelectorAll<HTMLElement>(
    "[data-word], [data-label], [data-hint]",
  )) {
    const { word, label, hint } = element.dataset as Record<string, Label | undefined>;
    if (word) element.textContent = words()[word];
    if (label) element.setAttribute("aria-label", words()[label]);
    if (hint) element.setAttribute("placeholder", words()[hint]);
  }
  byId("theme", HTMLElement).textContent =
    root.dataset.theme === "dark" ? words().light : words().dark;
}

async function start(): Promise<void> {
  setKorean((recall("language") ?? navigator.language).startsWith("ko"));
  root.dataset.theme =
    recall("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  watch(() => [words(), root.dataset.theme], label);
  onClick("theme", () => {
    root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
    remember("theme", root.dataset.theme);
    redraw();
  });
  onClick("language", () => {
    setKorean(!isKorean());
    remember("language", isKorean() ? "ko" : "en");
    redraw();
  });

  const solver = new Solver();
  const samples = await solver.ask("samples");
  await startWork(samples.example);
  offerTabs();
  offerHistory();
  onClick("dismiss-link", dismissBrokenLink);
  watch(() => [work().hasBrokenLink, forgets()], drawNotices);
  byId("main", HTMLElement).hidden = false;
  const solve = new SolveView(solver, samples.example);
  new WhyView(solver, () => solve.solved);
  offerChoices(samples, solver);
  takeDroppedFiles(solve.field, new BugView(samples).field);
}

start().catch((error) => toast(words().failed(String(error)), Number.POSITIVE_INFINITY));
