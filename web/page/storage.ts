// What is kept in the browser: entries in IndexedDB, and small values under keys.
// A locked-down browser may have no storage, or no room. The page then only forgets.

import { createStore, del, set, type UseStore, values } from "idb-keyval";
import { type Entry, newId } from "./entry";

export type Area = "localStorage" | "sessionStorage";

export function write(area: Area, key: string, value: string): void {
  try {
    window[area].setItem(`popping-solver.${key}`, value);
  } catch {}
}

export function read(area: Area, key: string): string | null {
  try {
    return window[area].getItem(`popping-solver.${key}`);
  } catch {
    return null;
  }
}

/** A tab reloads its own value, and a new tab starts from the latest. */
export const recall = (key: string): string | null =>
  read("sessionStorage", key) ?? read("localStorage", key);

export function remember(key: string, value: string): void {
  write("sessionStorage", key, value);
  write("localStorage", key, value);
}

/** A duplicated tab gets a copy of the session, so the name is left there only between two loads. */
export const THIS_TAB = read("sessionStorage", "owner") || newId();
write("sessionStorage", "owner", "");
addEventListener("pageshow", () => write("sessionStorage", "owner", ""));
addEventListener("pagehide", () => write("sessionStorage", "owner", THIS_TAB));

let opened: UseStore | null = null;

function store(): UseStore {
  opened ??= createStore("popping-solver", "entries");
  return opened;
}

export const loadEntries = async (): Promise<Entry[]> => values(store());
export const saveEntry = async (entry: Entry): Promise<void> => set(entry.id, entry, store());
export const dropEntry = async (entry: Entry): Promise<void> => del(entry.id, store());
