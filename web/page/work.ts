// The student's work: every input with its output, and which of them is in view.
// Views change it only through these functions, and draw themselves from it.

import {
  type Content,
  contentOf,
  type Entry,
  FIXED_KINDS,
  fingerprint,
  newEntry,
  newId,
} from "./entry";
import { isLink, wholeFragment } from "./link";
import { inOrder, type Restored, restore } from "./restore";
import { dropEntry, loadEntries, remember, saveEntry, THIS_TAB, write } from "./storage";
import { type Choice, type Step, type View, viewInHistory, writeHistory } from "./view";
import { redraw } from "./watch";

export interface Work extends Restored {
  /** The last drawing that was deleted, which can still be brought back. */
  deleted: Entry | null;
  hasBrokenLink: boolean;
}

let current: Work;

export const work = (): Readonly<Work> => current;

export const choiceOf = ({ kind, id }: Entry): Choice => (kind === "drawing" ? id : kind);
export const allEntries = (): Entry[] => [...Object.values(current.fixed), ...current.drawings];
export const entryOf = (choice: Choice | null): Entry | undefined =>
  allEntries().find((entry) => choiceOf(entry) === choice);
export const chosenEntry = (): Entry => entryOf(current.view.chosen) ?? current.fixed.probe;
/** As a link's fragment. */
export const shownDrawing = (): string | null => entryOf(current.view.drawing)?.input.text ?? null;

export async function startWork(example: string): Promise<void> {
  current = { ...(await restore(example)), deleted: null, hasBrokenLink: false };
  followAddress();
  addEventListener("popstate", followAddress);
  addEventListener("focus", takeOtherTabsDrawings);
}

/** Moves to another place. Back returns from it if the step is `pushState`. */
export function go(step: Step, parts: Partial<View>): void {
  const view = { ...current.view, ...parts };
  const isSame = JSON.stringify(view) === JSON.stringify(current.view);
  current = { ...current, view };
  writeHistory(isSame ? "replaceState" : step, view, shownDrawing() ?? "");
  remember("view", JSON.stringify(view));
  noteEntries();
  redraw();
}

/** So that a reload finds this tab's own. */
function noteEntries(): void {
  const ids = FIXED_KINDS.map((kind) => [kind, current.fixed[kind].id]);
  write("sessionStorage", "entries", JSON.stringify(Object.fromEntries(ids)));
}

/** As the page opens, and after a link, Back or Forward. */
function followAddress(): void {
  const known = viewInHistory();
  const fragment = wholeFragment(location.hash);
  current = { ...current, hasBrokenLink: !fragment && isLink(location.hash) };
  if (known && (!fragment || entryOf(known.drawing) || known.drawing === current.deleted?.id)) {
    go("replaceState", { ...known, chosen: current.view.chosen });
  } else {
    go("replaceState", fragment ? { tab: known?.tab ?? "why", drawing: addDrawing(fragment) } : {});
  }
}

export function dismissBrokenLink(): void {
  current = { ...current, hasBrokenLink: false };
  redraw();
}

function noteFailure(): void {
  current = { ...current, forgets: true };
  redraw();
}

/** Stores the entry, and puts it in the place of its older self or at the end of the list. */
function put(entry: Entry): void {
  const others = current.drawings.filter(({ id }) => id !== entry.id);
  current =
    entry.kind === "drawing"
      ? { ...current, drawings: inOrder([...others, entry]) }
      : { ...current, fixed: { ...current.fixed, [entry.kind]: entry } };
  saveEntry(entry).catch(noteFailure);
}

/** Another tab's entry stays as it is, and this tab goes on with a copy. */
function change(choice: Choice, parts: Partial<Entry>): void {
  const old = entryOf(choice);
  if (!old) return;
  const asCopy = old.owner === THIS_TAB ? {} : { id: newId(), created: Date.now() };
  const entry = { ...old, ...parts, ...asCopy, owner: THIS_TAB, changed: Date.now() };
  put(entry);
  const { drawing, chosen } = current.view;
  go("replaceState", {
    drawing: drawing === choice ? choiceOf(entry) : drawing,
    chosen: chosen === choice ? choiceOf(entry) : chosen,
  });
}

export function setOwnInput(parts: Partial<Content>): void {
  if (current.view.drawing !== null) go("replaceState", { drawing: null });
  change("own", { input: { ...current.fixed.own.input, ...parts } });
}

/** It belongs to the input as that is now, unless `parts` says otherwise. */
export function setOutput(choice: Choice, parts: Partial<Content>): void {
  const entry = entryOf(choice);
  if (entry) change(choice, { output: { ...entry.output, madeFor: fingerprint(entry), ...parts } });
}

/** The box that it leaves gets back what it held before, and the other keeps its text as `before`. */
export function moveOutput(from: Choice, to: Choice): void {
  const moved = entryOf(from)?.output;
  const replaced = entryOf(to)?.output;
  if (!moved || !replaced) return;
  const { text, madeFor } = replaced;
  const before = text ? { text, madeFor } : replaced.before;
  go("replaceState", { chosen: to });
  setOutput(to, { text: moved.text, held: moved.held, before });
  setOutput(from, { ...contentOf(""), ...moved.before });
}

/** Returns the id of the drawing with this board, which is new unless there is one already. */
export function addDrawing(fragment: string): string {
  const same = current.drawings.find(({ input }) => input.text === fragment);
  const entry = same ?? newEntry("drawing", THIS_TAB, fragment);
  if (!same) put(entry);
  return entry.id;
}

/** The shown board with a cell changed. A case of the input becomes a drawing by that. */
export function editShownBoard(fragment: string): void {
  const shown = entryOf(current.view.drawing);
  if (shown) {
    change(shown.id, { input: contentOf(fragment) });
  } else {
    // Always a new one: the next edit must not change an older drawing that looks the same.
    const entry = newEntry("drawing", THIS_TAB, fragment);
    put(entry);
    go("pushState", { drawing: entry.id });
  }
}

export function deleteDrawing(id: string): void {
  const deleted = entryOf(id);
  if (!deleted) return;
  current = { ...current, deleted, drawings: current.drawings.filter((kept) => kept !== deleted) };
  dropEntry(deleted).catch(noteFailure);
  go("replaceState", {});
}

export function undelete(): void {
  if (current.deleted) put(current.deleted);
  current = { ...current, deleted: null };
  go("replaceState", {});
}

/** They join the list, or replace what it has of them. */
async function takeOtherTabsDrawings(): Promise<void> {
  const stored = inOrder(await loadEntries().catch(() => []));
  const isNewer = (entry: Entry): boolean => entry.changed > (entryOf(entry.id)?.changed ?? 0);
  const news = stored.filter((entry) => entry.owner !== THIS_TAB && isNewer(entry));
  if (news.length === 0) return;
  const kept = current.drawings.filter(({ id }) => news.every((entry) => entry.id !== id));
  current = { ...current, drawings: inOrder([...kept, ...news]) };
  go("replaceState", {});
}
