// Moving about in the page: by its buttons, by a link, and by Back and Forward.

import { addBoards } from "./drawn";
import { isLink, wholeFragment } from "./link";
import { parsed, recall, remember } from "./storage";
import { type Step, type View, viewInHistory, viewOf, writeHistory } from "./view";
import { redraw } from "./watch";

let current = viewOf(parsed(recall("place")));
let isLinkBroken = false;

export const view = (): Readonly<View> => current;
export const hasBrokenLink = (): boolean => isLinkBroken;

/** Moves to another place. Back returns from it if the step is `pushState`. */
export function go(step: Step, parts: Partial<View>): void {
  const next = { ...current, ...parts };
  const isSame = JSON.stringify(next) === JSON.stringify(current);
  current = next;
  writeHistory(isSame ? "replaceState" : step, next);
  remember("place", JSON.stringify(next));
  redraw();
}

/** `migrated` is where an earlier release was left, if its work has just been taken over. */
export function startNavigation(migrated: View | null): void {
  current = migrated ?? current;
  followAddress();
  addEventListener("popstate", followAddress);
}

function followAddress(): void {
  const known = viewInHistory();
  const linked = wholeFragment(location.hash);
  isLinkBroken = !linked && isLink(location.hash);
  if (linked && linked !== known?.board) {
    addBoards([linked]);
    // It belongs to no drawing, so its first edit makes a copy.
    go("replaceState", { tab: known?.tab ?? "why", board: linked, drawing: null });
  } else if (known?.tab === "why") {
    go("replaceState", { ...known, chosen: current.chosen });
  } else {
    go("replaceState", { tab: known?.tab ?? current.tab });
  }
}

export function dismissBrokenLink(): void {
  isLinkBroken = false;
  redraw();
}
