// The student's work in this tab: the state that it shows, the place in the page, and the history.
// Views change it only through these functions, and draw themselves from it.

import { type Content, contentOf, NOTHING, sizeOf } from "./content";
import { toast } from "./dom";
import { type Entry, FIXED_KINDS } from "./entry";
import { isLink, wholeFragment } from "./link";
import { prune } from "./pruning";
import {
  allDrawings,
  changeDrawings,
  contentWith,
  fetchState,
  keepInMemoryOnly,
  noteFailure,
  reloadDrawings,
  saveState,
} from "./records";
import { type Restored, restore } from "./restore";
import { type Drawing, newId, nextState, type Output, referenceTo, type State } from "./state";
import { keepPointers, shownElsewhere } from "./tabs";
import { type Choice, type Step, type View, viewInHistory, writeHistory } from "./view";
import { redraw } from "./watch";
import { words } from "./words";

/** Keys that follow each other this quickly are one step of the history. */
const TYPING_PAUSE_MS = 1500;
const BYTES_BETWEEN_PRUNINGS = 20_000_000;

export interface Work extends Restored {
  hasBrokenLink: boolean;
}

/** How an edit of a box came about. */
export type Source = "typed" | "whole";

let current: Work;
let lastTyped: State | null = null;
let bytesSincePruning = 0;

export const work = (): Readonly<Work> => current;
export const ownInput = (): Content => contentWith(current.state.input.id) ?? NOTHING;

export const allChoices = (): Choice[] => [...FIXED_KINDS, ...allDrawings().map(({ id }) => id)];

export function entryOf(choice: Choice): Entry {
  const board = allDrawings().find(({ id }) => id === choice)?.board;
  const kind = FIXED_KINDS.find((kind) => kind === choice) ?? "drawing";
  if (kind === "drawing" && !board) return entryOf("probe");
  const { id = "", madeFor = "" } = current.state.outputs[choice] ?? {};
  const input = kind === "own" ? ownInput() : contentOf(board ?? "");
  return { choice, kind, input, output: contentWith(id) ?? NOTHING, madeFor };
}

export const chosenEntry = (): Entry => entryOf(current.view.chosen);

/** The drawing of the list that has the shown board. */
export function shownDrawing(): Drawing | undefined {
  const alike = allDrawings().filter(({ board }) => board === current.view.board);
  return alike.find(({ id }) => id === current.view.drawing) ?? alike[0];
}

export async function startWork(example: string): Promise<void> {
  current = { ...(await restore(example)), hasBrokenLink: false };
  followAddress();
  addEventListener("popstate", followAddress);
  const followOtherTabs = (): Promise<void> => reloadDrawings().then(redraw);
  addEventListener("focus", followOtherTabs);
  addEventListener("storage", ({ key }) => key?.endsWith(".drawings") && followOtherTabs());
  pruneHistory();
}

/** Moves to another place. Back returns from it if the step is `pushState`. */
export function go(step: Step, parts: Partial<View>): void {
  const view = { ...current.view, ...parts };
  const isSame = JSON.stringify(view) === JSON.stringify(current.view);
  current = { ...current, view };
  writeHistory(isSame ? "replaceState" : step, view);
  const drawings = [shownDrawing()?.id ?? [], view.chosen].flat();
  keepPointers({ state: current.state.id, undone: current.undone, view }, drawings);
  redraw();
}

/** As the page opens, and after a link, Back or Forward. */
function followAddress(): void {
  const known = viewInHistory();
  const linked = wholeFragment(location.hash);
  current = { ...current, hasBrokenLink: !linked && isLink(location.hash) };
  if (linked && linked !== known?.board) {
    // Release 29f43ab kept a board in the address of every view.
    go("replaceState", { tab: known?.tab ?? "why", board: linked, drawing: addDrawing(linked) });
  } else if (known?.tab === "why") {
    go("replaceState", { ...known, chosen: current.view.chosen });
  } else {
    go("replaceState", { tab: known?.tab ?? current.view.tab });
  }
}

export function dismissBrokenLink(): void {
  current = { ...current, hasBrokenLink: false };
  redraw();
}

function pruneHistory(): void {
  bytesSincePruning = 0;
  keepInMemoryOnly(current.state);
  prune([current.state.id, ...current.undone]).catch(noteFailure);
}

interface Edit {
  parts: Partial<State>;
  contents?: Content[];
  /** Where it leads. */
  place?: Partial<View>;
  source?: Source;
}

/** Makes a new state, and shows it. */
function edit({ parts, contents = [], place = {}, source = "whole" }: Edit): void {
  const old = current.state;
  const views = [current.view, { ...current.view, ...place }] as const;
  let state = nextState(old, { input: old.input, views, ...parts });
  const isSamePlace = JSON.stringify(old.views[1]) === JSON.stringify(views[1]);
  if (
    source === "typed" &&
    old === lastTyped &&
    isSamePlace &&
    state.time - old.time < TYPING_PAUSE_MS
  )
    state = { ...state, parent: old.parent, views: old.views };
  lastTyped = source === "typed" ? state : null;

  changeDrawings(state.unlisted, state.listed);
  saveState(state, contents);
  current = { ...current, state, undone: [] };
  bytesSincePruning += contents.reduce((sum, content) => sum + sizeOf(content), 0);
  if (bytesSincePruning > BYTES_BETWEEN_PRUNINGS) pruneHistory();
  go("replaceState", place);
}

export function setOwnInput(input: Content, source: Source = "whole"): void {
  edit({
    parts: { input: referenceTo(input) },
    contents: [input],
    place: { board: null },
    source,
  });
}

const outputFor = (choice: Choice, output: Content): Output => ({
  ...referenceTo(output),
  madeFor: entryOf(choice).input.id,
});

/** A whole output belongs to the input as that is now. Typing does not change what it belongs to. */
export function setOutput(choice: Choice, output: Content, source: Source = "whole"): void {
  const old = entryOf(choice);
  const kept = source === "typed" && old.output.text ? { madeFor: old.madeFor } : {};
  const outputs = { ...current.state.outputs, [choice]: { ...outputFor(choice, output), ...kept } };
  edit({ parts: { outputs }, contents: [output], source });
}

/** The box that it leaves gets back what it held before. */
export async function moveOutput(from: Choice, to: Choice): Promise<void> {
  const moved = entryOf(from).output;
  const before = (await fetchState(current.state.parent))?.outputs[from];
  const left = before && before.id !== moved.id ? before : outputFor(from, NOTHING);
  const outputs = { ...current.state.outputs, [from]: left, [to]: outputFor(to, moved) };
  edit({ parts: { outputs }, contents: [NOTHING], place: { chosen: to } });
}

const newDrawing = (board: string, index = 0): Drawing => ({
  id: newId(),
  created: Date.now() + index,
  board,
});

/** Those that are not in the list join it. */
export function addDrawings(boards: string[]): void {
  const isNew = (board: string): boolean => allDrawings().every((known) => known.board !== board);
  changeDrawings([], [...new Set(boards)].filter(isNew).map(newDrawing));
  redraw();
}

/** Returns the id of the drawing with this board, which is new unless there is one already. */
export function addDrawing(board: string): string {
  addDrawings([board]);
  return allDrawings().find((drawing) => drawing.board === board)?.id ?? "";
}

/** Whether a drawing may make way: it is still in the list as it was, and no other tab shows it. */
const isReplaceable = ({ id, board }: Drawing): boolean =>
  allDrawings().some((known) => known.id === id && known.board === board) &&
  !shownElsewhere("drawings").includes(id);

/** The shown board with a cell changed. A case of the input becomes a drawing by that. */
export function editShownBoard(board: string): void {
  const unlisted = [shownDrawing() ?? []].flat().filter(isReplaceable);
  const drawing = { ...(unlisted[0] ?? newDrawing(board)), board };
  if (!current.view.board) history.pushState(history.state, "");
  edit({ parts: { unlisted, listed: [drawing] }, place: { board, drawing: drawing.id } });
}

export function deleteDrawing(drawing: Drawing): void {
  const place = drawing === shownDrawing() ? { board: null } : {};
  edit({ parts: { unlisted: [drawing] }, place });
}

let lastMove = Promise.resolve();

/** One step back or on in the history. Quick presses wait for each other. */
export function travel(direction: "undo" | "redo"): void {
  lastMove = lastMove.then(direction === "undo" ? undo : redo);
}

async function undo(): Promise<void> {
  const { state, undone } = current;
  const parent = await fetchState(state.parent);
  if (!parent && state.parent) toast(words().noOlderStep);
  if (!parent || current.state !== state) return;
  arrive(parent, [...undone, state.id], state.listed, state.unlisted, state.views[0]);
}

async function redo(): Promise<void> {
  const { state, undone } = current;
  const next = await fetchState(undone.at(-1));
  if (!next || current.state !== state) return;
  arrive(next, undone.slice(0, -1), next.unlisted, next.listed, next.views[1]);
}

function arrive(
  state: State,
  undone: string[],
  leaving: readonly Drawing[],
  coming: readonly Drawing[],
  view: View,
): void {
  const removed = leaving.filter(isReplaceable);
  const staying = allDrawings().filter(({ id }) => removed.every((old) => old.id !== id));
  const isTaken = ({ id }: Drawing): boolean => staying.some((known) => known.id === id);
  const missing = coming.filter(
    (it) => !isTaken(it) || staying.every(({ board }) => board !== it.board),
  );
  changeDrawings(
    removed,
    missing.map((it) => (isTaken(it) ? newDrawing(it.board) : it)),
  );
  saveState(state);
  current = { ...current, state, undone };
  go("replaceState", view);
}
