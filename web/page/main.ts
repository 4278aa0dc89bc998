// The frame round the three views: tabs, language and theme.

import { BugView } from "./bug";
import { byId, onClick, toast } from "./dom";
import { SolveView } from "./solve";
import { Solver } from "./solver";
import { recall, remember } from "./storage";
import { WhyView } from "./why";
import { isKorean, type Label, setKorean, words } from "./words";
import {
  followAddress,
  openTab,
  redraw,
  settleAddress,
  startWithExample,
  TABS,
  watch,
  work,
} from "./work";

const root = document.documentElement;

function drawTabs(): void {
  for (const tab of TABS) {
    const isOpen = tab === work().tab;
    byId(tab, HTMLElement).hidden = !isOpen;
    byId(`tab-${tab}`, HTMLElement).setAttribute("aria-selected", String(isOpen));
    byId(`tab-${tab}`, HTMLElement).tabIndex = isOpen ? 0 : -1;
  }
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
  watch(() => [work().tab], drawTabs);
  TABS.forEach((tab, index) => {
    onClick(`tab-${tab}`, () => openTab(tab));
    byId(`tab-${tab}`, HTMLElement).onkeydown = ({ key }) => {
      const step = ["ArrowLeft", "", "ArrowRight"].indexOf(key);
      if (step < 0) return;
      openTab(TABS[(index + step + 2) % TABS.length] ?? tab);
      byId(`tab-${work().tab}`, HTMLElement).focus();
    };
  });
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
  window.onhashchange = () => followAddress() || toast(words().badLink);
  if (!settleAddress()) toast(words().badLink);

  const solver = new Solver();
  const samples = await solver.ask("samples");
  startWithExample(samples.example);
  const solve = new SolveView(solver, samples.example);
  new WhyView(solver, () => solve.solved);
  new BugView(samples);
}

start().catch((error) => toast(words().failed(String(error)), Number.POSITIVE_INFINITY));
