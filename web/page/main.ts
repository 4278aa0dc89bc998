// The frame round the three views: tabs, dropped files, language and theme.

import { restoreBoxes } from "./boxes";
import { BugView } from "./bug";
import { offerChoices } from "./choices";
import { forgets } from "./database";
import { byId, onClick, toast } from "./dom";
import { holdsDrawings, loadDrawings } from "./drawings";
import { reloadDrawings } from "./drawn";
import { reviewEarlier } from "./earlier";
import type { Field } from "./field";
import { migrate } from "./migration";
import { dismissBrokenLink, go, hasBrokenLink, startNavigation, view } from "./navigation";
import type { Samples } from "./protocol";
import { SolveView } from "./solve";
import { Solver } from "./solver";
import { recall, remember } from "./storage";
import { claimTab } from "./tabs";
import { TABS } from "./view";
import { redraw, watch } from "./watch";
import { WhyView } from "./why";
import { isKorean, type Label, setKorean, words } from "./words";

const root = document.documentElement;

function drawTabs(): void {
  for (const tab of TABS) {
    const isOpen = tab === view().tab;
    byId(tab, HTMLElement).hidden = !isOpen;
    byId(`tab-${tab}`, HTMLElement).setAttribute("aria-selected", String(isOpen));
    byId(`tab-${tab}`, HTMLElement).tabIndex = isOpen ? 0 : -1;
  }
}

function offerTabs(): void {
  watch(() => [view().tab], drawTabs);
  TABS.forEach((tab, index) => {
    onClick(`tab-${tab}`, () => go("pushState", { tab }));
    byId(`tab-${tab}`, HTMLElement).onkeydown = ({ key }) => {
      const step = ["ArrowLeft", "", "ArrowRight"].indexOf(key);
      if (step < 0) return;
      go("replaceState", { tab: TABS[(index + step + 2) % TABS.length] ?? tab });
      byId(`tab-${view().tab}`, HTMLElement).focus();
    };
  });
}

async function restoreWork({ example, wrongOutput }: Samples): Promise<void> {
  await claimTab();
  await reloadDrawings();
  await restoreBoxes(example, wrongOutput);
  startNavigation(await migrate(example));
  const followOtherTabs = (): Promise<void> => reloadDrawings().then(reviewEarlier);
  addEventListener("focus", followOtherTabs);
  addEventListener(
    "storage",
    ({ key }) => key?.endsWith(".drawings") && reloadDrawings().then(redraw),
  );
  reviewEarlier();
}

function takeDroppedFiles(input: Field, output: Field): void {
  for (const kind of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(kind, async (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      byId("main", HTMLElement).classList.toggle("dragging", kind === "dragover");
      const file = event.dataTransfer.files[0];
      if (kind !== "drop" || !file) return;
      const field = view().tab === "bug" ? output : input;
      if (await holdsDrawings(file)) return loadDrawings(file);
      // See why shows the new input, and not a drawing in its place.
      if (view().tab === "why") go("pushState", { board: null });
      await field.take(file.name, file);
    });
  }
}

function drawNotices(): void {
  byId("broken-link", HTMLElement).hidden = !hasBrokenLink();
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
  await restoreWork(samples);
  offerTabs();
  onClick("dismiss-link", dismissBrokenLink);
  watch(() => [hasBrokenLink(), forgets()], drawNotices);
  byId("main", HTMLElement).hidden = false;
  const solve = new SolveView(solver, samples.example);
  new WhyView(solver, () => solve.solved);
  offerChoices(samples, solver);
  takeDroppedFiles(solve.field, new BugView(samples, solver).field);
}

start().catch((error) => toast(words().failed(String(error)), Number.POSITIVE_INFINITY));
