// The records in IndexedDB. Each is under its kind and its id.

import { createStore, promisifyRequest, type UseStore } from "idb-keyval";
import type { Content } from "./content";
import type { Drawing, State } from "./state";
import { parsed, read, write } from "./storage";

interface Records {
  state: State;
  content: Content;
  drawing: Drawing;
  /** Says that a record of an earlier release has been taken over. */
  migrated: { id: string };
}
type Kind = keyof Records;

/** A key, and its record or `null` to remove it. */
export type Write = [string, Records[Kind] | null];

export const put = <Of extends Kind>(kind: Of, record: Records[Of]): Write => [
  `${kind}:${record.id}`,
  record,
];
export const removal = (kind: Kind, id: string): Write => [`${kind}:${id}`, null];

let opened: UseStore | null = null;

/** One transaction: it happens whole, and no other tab's comes in between. */
export async function transact<Result>(
  work: (store: IDBObjectStore) => Promise<Result>,
): Promise<Result> {
  opened ??= createStore("popping-solver-4", "records");
  return opened("readwrite", async (store) => {
    const done = promisifyRequest(store.transaction);
    const [result] = await Promise.all([work(store), done]);
    return result;
  });
}

export const rangeOf = (kind: Kind): IDBKeyRange => IDBKeyRange.bound(`${kind}:`, `${kind};`);

export const loadAll = <Of extends Kind>(kind: Of): Promise<Records[Of][]> =>
  transact((store) => promisifyRequest(store.getAll(rangeOf(kind))));

export const load = <Of extends Kind>(kind: Of, id: string): Promise<Records[Of] | undefined> =>
  transact((store) => promisifyRequest(store.get(`${kind}:${id}`)));

/** The writes that the browser has not confirmed. A reload would drop them. */
const unconfirmed = new Map<string, Write>();

function noteUnconfirmed(): void {
  const hasNoFile = ([, record]: Write): boolean =>
    !(record && "held" in record && record.held?.bytes instanceof Blob);
  const writes = [...unconfirmed.values()].filter(hasNoFile);
  write("sessionStorage", "unconfirmed", writes.length > 0 ? JSON.stringify(writes) : null);
}

/** `needed` is written only where it is not there already. */
export async function save(writes: Write[], needed: Write[] = []): Promise<void> {
  for (const change of writes) unconfirmed.set(change[0], change);
  noteUnconfirmed();
  try {
    await transact(async (store) => {
      for (const [key, record] of [...writes, ...needed]) {
        if (record === null) store.delete(key);
        else if (key.startsWith("drawing:") || !(await promisifyRequest(store.count(key))))
          store.put(record, key);
      }
    });
  } finally {
    for (const change of writes)
      if (unconfirmed.get(change[0]) === change) unconfirmed.delete(change[0]);
    noteUnconfirmed();
  }
}

/** Makes the writes that a reload has cut off. */
export const finishWrites = (): Promise<void> =>
  save((parsed<Write[]>(read("sessionStorage", "unconfirmed")) ?? []) as Write[]);
