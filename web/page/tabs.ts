// Which tabs are open. Each holds a lock on its id, which the browser lets go however the tab ends.

import { newId } from "./database";
import { read } from "./storage";

const PREFIX = "popping-solver.";
/** After a reload, the page before may take a moment to let go. A duplicated tab's never does. */
const PATIENCE_MS = 500;

let ownId = "";

export const ownTab = (): string => ownId;

async function claim(id: string): Promise<boolean> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return new Promise<boolean>((resolve, reject) => {
    const holdForGood = (): Promise<never> => new Promise(() => resolve(true));
    navigator.locks.request(PREFIX + id, { signal }, holdForGood).catch(reject);
  }).catch(() => false);
}

/** A tab keeps its id over a reload. */
export async function claimTab(): Promise<void> {
  const before = read("sessionStorage", "owner");
  ownId = before && (await claim(before)) ? before : newId();
  if (ownId !== before) await claim(ownId);
}

/** A plain http host has no locks. There, every other tab counts as closed. */
export async function openTabs(): Promise<string[]> {
  const { held = [] } = (await navigator.locks?.query().catch(() => null)) ?? {};
  return [ownId, ...held.map(({ name = "" }) => name.slice(PREFIX.length))];
}
