// The states, contents and drawings in memory, in front of the database. Without one, they are all
// that there is.

import type { Content } from "./content";
import { load, loadAll, put, removal, save, type Write } from "./database";
import { type Drawing, newId, referencesOf, type State } from "./state";
import { write } from "./storage";
import { redraw } from "./watch";

const states = new Map<string, State>();
const contents = new Map<string, Content>();
let drawings: Drawing[] = [];
let hasFailed = false;

/** Whether storage has failed. */
export const forgets = (): boolean => hasFailed;

export function noteFailure(): undefined {
  hasFailed = true;
  redraw();
}

export const allDrawings = (): Drawing[] => drawings;
export const contentWith = (id: string): Content | undefined => contents.get(id);

/** With its contents at hand. Nothing if it is beyond the limit of the history. */
export async function fetchState(id: string | null | undefined): Promise<State | undefined> {
  const state = id ? (states.get(id) ?? (await load("state", id).catch(noteFailure))) : undefined;
  for (const { id } of state ? referencesOf(state) : []) {
    const content = contents.get(id) ?? (await load("content", id).catch(noteFailure));
    if (!content) return undefined;
    contents.set(id, content);
  }
  return state;
}

/** Its contents are written again if another tab has pruned them. */
export function saveState(state: State, fresh: Content[] = []): Promise<void> {
  states.set(state.id, state);
  for (const content of fresh) contents.set(content.id, content);
  const writes = (all: Content[]): Write[] => all.map((content) => put("content", content));
  const needed = referencesOf(state).flatMap(({ id }) => contents.get(id) ?? []);
  return save([...writes(fresh), put("state", state)], writes(needed)).catch(noteFailure);
}

/** Frees the memory of what is stored. */
export function keepInMemoryOnly(state: State): void {
  if (hasFailed) return;
  const needed = referencesOf(state).map(({ id }) => id);
  for (const id of contents.keys()) if (!needed.includes(id)) contents.delete(id);
}

let hasAsked = false;

/** Otherwise the browser may clear the storage when the disk is short of room. */
function askForPersistence(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

function setDrawings(all: Drawing[]): void {
  drawings = all.sort((a, b) => a.created - b.created);
}

export function changeDrawings(removed: readonly Drawing[], added: readonly Drawing[]): void {
  if (removed.length + added.length === 0) return;
  askForPersistence();
  setDrawings([...drawings.filter(({ id }) => removed.every((old) => old.id !== id)), ...added]);
  const removals = removed.map(({ id }) => removal("drawing", id));
  save([...removals, ...added.map((drawing) => put("drawing", drawing))])
    // Any change of a key tells the other tabs.
    .then(() => write("localStorage", "drawings", newId()))
    .catch(noteFailure);
}

export async function reloadDrawings(): Promise<void> {
  const before = drawings;
  const stored = await loadAll("drawing").catch(noteFailure);
  if (drawings !== before) return reloadDrawings();
  if (stored && !hasFailed && JSON.stringify(stored) !== JSON.stringify(before))
    setDrawings(stored);
}
