// Finding a tab's work again as the page opens.

import { contentOf } from "./content";
import { finishWrites, loadAll } from "./database";
import { migrate } from "./migration";
import { fetchState, noteFailure, reloadDrawings, saveState } from "./records";
import { nextState, referenceTo, type State } from "./state";
import { hasOwnPointers, recallPointers } from "./tabs";
import { type View, viewOf } from "./view";

export interface Restored {
  state: State;
  /** The ids of the states that redo leads to, the next one last. */
  undone: string[];
  view: View;
}

export async function restore(example: string): Promise<Restored> {
  await finishWrites().catch(noteFailure);
  await reloadDrawings();
  const pointers = recallPointers();
  const view = viewOf(pointers?.view ?? null);
  const state = (await fetchState(pointers?.state)) ?? (await newestState()) ?? firstState(example);
  const migrated = await migrate(state, example);
  if (migrated) return { state: migrated[0], undone: [], view: migrated[1] };
  return { state, undone: hasOwnPointers() ? (pointers?.undone ?? []) : [], view };
}

async function newestState(): Promise<State | undefined> {
  const states = (await loadAll("state").catch(noteFailure)) ?? [];
  return fetchState(states.sort((a, b) => b.time - a.time)[0]?.id);
}

function firstState(example: string): State {
  const input = contentOf(example);
  const state = nextState(null, { input: referenceTo(input), views: [viewOf(null), viewOf(null)] });
  saveState(state, [input]);
  return state;
}
