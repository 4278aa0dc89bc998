// All that a tab holds of its own: pointers to what it shows. Other tabs leave those records alone.

import { newId } from "./state";
import { keysFrom, parsed, read, recall, remember, write } from "./storage";
import type { View } from "./view";

export interface Pointers {
  state: string;
  /** The states that redo leads to, the next one last. */
  undone: string[];
  view: View;
}

/** What an open tab tells the others. */
interface Shown {
  states: string[];
  drawings: string[];
}

const OWN_KEY = `shown.${newId()}`;
let shown: Shown = { states: [], drawings: [] };

const announce = (): void => write("localStorage", OWN_KEY, JSON.stringify(shown));
addEventListener("pageshow", announce);
addEventListener("pagehide", () => write("localStorage", OWN_KEY, null));

export function keepPointers(pointers: Pointers, drawings: string[]): void {
  remember("pointers", JSON.stringify(pointers));
  shown = { states: [pointers.state, ...pointers.undone], drawings };
  announce();
}

export const hasOwnPointers = (): boolean => read("sessionStorage", "pointers") !== null;

/** This tab's own after a reload, and else those of the tab that was used last. */
export const recallPointers = (): Partial<Pointers> | null => parsed(recall("pointers"));

/** The ids of the records that the other open tabs show. */
export function shownElsewhere(kind: keyof Shown): string[] {
  const others = keysFrom("shown.").filter((key) => key !== OWN_KEY);
  return others.flatMap((key) => parsed<Shown>(read("localStorage", key))?.[kind] ?? []);
}
