// The frame round the three views: tabs, language and theme.

import { BugView } from "./bug";
import { byId, onClick, toast } from "./dom";
import { SolveView } from "./solve";
import { Solver } from "./solver";
import { recall, remember } from "./storage";
import { TABS } from "./view";
import { redraw, watch } from "./watch";
import { WhyView } from "./why";
import { isKorean, type Label, setKorean, words } from "./words";
import { dismissBrokenLink, go, startWork, work } from "./work";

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

function drawNotices(): void {
  byId("broken-link", HTMLElement).hidden = !work().hasBrokenLink;
  byId("forgets", HTMLElement).hidden = !work().forgets;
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
  onClick("dismiss-link", dismissBrokenLink);
  watch(() => [work().hasBrokenLink, work().forgets], drawNotices);
  byId("main", HTMLElement).hidden = false;
  const solve = new SolveView(solver, samples.example);
  new WhyView(solver, () => solve.solved);
  new BugView(samples);
}

start().catch((error) => toast(words().failed(String(error)), Number.POSITIVE_INFINITY));
