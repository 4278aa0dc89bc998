// The frame round the three views: tabs, language and theme.

import { BugView } from "./bug";
import { byId, onClick, recall, remember, toast } from "./dom";
import { decode } from "./link";
import { SolveView } from "./solve";
import { ask } from "./solver";
import { WhyView } from "./why";
import { isKorean, type Label, setKorean, words } from "./words";

const TABS = ["solve", "why", "bug"];
const root = document.documentElement;

function openTab(name: string, takesFocus = false): void {
  for (const other of TABS) {
    byId(other, HTMLElement).hidden = other !== name;
    byId(`tab-${other}`, HTMLElement).setAttribute("aria-selected", String(other === name));
    byId(`tab-${other}`, HTMLElement).tabIndex = other === name ? 0 : -1;
  }
  if (takesFocus) byId(`tab-${name}`, HTMLElement).focus();
  remember("tab", name);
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
  label();
  openTab(TABS.find((name) => name === recall("tab")) ?? "solve");
  TABS.forEach((name, index) => {
    onClick(`tab-${name}`, () => openTab(name));
    byId(`tab-${name}`, HTMLElement).onkeydown = ({ key }) => {
      const step = ["ArrowLeft", "", "ArrowRight"].indexOf(key);
      if (step >= 0) openTab(TABS[(index + step + 2) % TABS.length] ?? name, true);
    };
  });
  onClick("theme", () => {
    root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
    remember("theme", root.dataset.theme);
    label();
  });

  const samples = await ask("samples");
  const [solve, why, bug] = [new SolveView(), new WhyView(), new BugView(samples)];
  solve.field.onChange = solve.refresh;
  solve.onSolved = (cases) => {
    why.setCases(cases);
    bug.refresh();
  };
  solve.onPick = (number) => {
    why.pick(number);
    openTab("why", true);
  };
  onClick("example", () => solve.field.set(samples.example));
  onClick("language", () => {
    setKorean(!isKorean());
    remember("language", isKorean() ? "ko" : "en");
    label();
    solve.refresh();
  });
  window.onhashchange = () => followLink(why);
  followLink(why);
  solve.field.set(recall("input") ?? samples.example);
}

function followLink(why: WhyView): void {
  if (!location.hash.startsWith("#b=")) return;
  const board = decode(location.hash);
  if (board) {
    why.draw(board);
    openTab("why");
  } else {
    toast(words().badLink);
  }
  // Otherwise a reload would undo every change to the board.
  history.replaceState(null, "", location.href.split("#")[0]);
}

start().catch((error) => toast(words().failed(String(error)), Number.POSITIVE_INFINITY));
