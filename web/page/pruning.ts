// The limit of the history. Drawings are no part of it, and what a tab shows always stays.

import { promisifyRequest } from "idb-keyval";
import { rangeOf, transact } from "./database";
import { referencesOf, type State } from "./state";
import { shownElsewhere } from "./tabs";

const MOST_BYTES = 200_000_000;
const MOST_STATES = 2000;

/** The newest states that fit, beside the shown ones, and the ids of their contents. */
function kept(states: State[], shown: Set<string>): Set<string> {
  const keys = new Set<string>();
  let bytes = 0;
  for (const [age, state] of states.sort((a, b) => b.time - a.time).entries()) {
    const unseen = referencesOf(state).filter(({ id }) => !keys.has(`content:${id}`));
    bytes += unseen.reduce((sum, { size }) => sum + size, JSON.stringify(state).length);
    if (!shown.has(state.id) && (bytes > MOST_BYTES || age >= MOST_STATES)) continue;
    keys.add(`state:${state.id}`);
    for (const { id } of unseen) keys.add(`content:${id}`);
  }
  return keys;
}

export function prune(shownHere: string[]): Promise<void> {
  return transact(async (store) => {
    const states = await promisifyRequest<State[]>(store.getAll(rangeOf("state")));
    const keys = kept(states, new Set([...shownHere, ...shownElsewhere("states")]));
    for (const kind of ["state", "content"] as const)
      for (const key of await promisifyRequest(store.getAllKeys(rangeOf(kind))))
        if (!keys.has(String(key))) store.delete(key);
  });
}
