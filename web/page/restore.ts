// Finding a tab's work again as the page opens.

import { type Entry, FIXED_KINDS, type FixedKind, newEntry } from "./entry";
import { migrate } from "./migration";
import { dropEntry, loadEntries, read, recall, saveEntry, THIS_TAB, write } from "./storage";
import { type View, viewOf } from "./view";

/** Of each fixed kind. Every tab that changes one makes a record, which may hold a large file. */
const MOST_KEPT = 10;

export interface Restored {
  view: View;
  fixed: Record<FixedKind, Entry>;
  drawings: Entry[];
  /** Whether storage has failed. */
  forgets: boolean;
}

function parsed<Value>(json: string | null): Partial<Value> | null {
  try {
    return JSON.parse(json ?? "null");
  } catch {
    return null;
  }
}

export const inOrder = (entries: Entry[]): Entry[] =>
  entries.filter(({ kind }) => kind === "drawing").sort((a, b) => a.created - b.created);

export async function restore(example: string): Promise<Restored> {
  let forgets = false;
  const forget = (): Entry[] => {
    forgets = true;
    return [];
  };
  const entries = await loadEntries().catch(forget);
  entries.sort((a, b) => b.changed - a.changed);
  let view = parsed<View>(recall("view"));
  let ids = parsed<Record<FixedKind, string>>(read("sessionStorage", "entries"));

  // The session has this tab's own values, so it comes last and wins.
  for (const area of ["localStorage", "sessionStorage"] as const) {
    const old = migrate(area, example);
    if (!old || read("localStorage", old.signature) !== null) continue;
    const isNew = (entry: Entry): boolean => entries.every(({ id }) => id !== entry.id);
    entries.unshift(...old.entries.filter(isNew));
    view = old.view;
    ids = null;
    await Promise.all(old.entries.map(saveEntry)).catch(forget);
    if (!forgets) write("localStorage", old.signature, "migrated");
  }

  const pick = (kind: FixedKind): [FixedKind, Entry] => {
    const all = entries.filter((entry) => entry.kind === kind);
    const wanted = ids ? all.find(({ id }) => id === ids?.[kind]) : all[0];
    for (const entry of all.slice(MOST_KEPT)) if (entry !== wanted) dropEntry(entry).catch(forget);
    return [kind, wanted ?? newEntry(kind, THIS_TAB, kind === "own" ? example : "")];
  };
  const fixed = Object.fromEntries(FIXED_KINDS.map(pick)) as Record<FixedKind, Entry>;
  return { view: viewOf(view), fixed, drawings: inOrder(entries), forgets };
}
