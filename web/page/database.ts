// The records in IndexedDB. People's work lies in them, so a change to their form needs a migration.

import { createStore, promisifyRequest, type UseStore } from "idb-keyval";
import type { Content } from "./content";
import { redraw } from "./watch";

/** `input`, or the choice of Find my bug whose output it is. */
export type Place = string;

/** What a box holds, or once held. It has its content in it, so nothing points to another record. */
export interface Text {
  readonly id: string;
  /** The tab whose box holds it. `null` once it has been replaced. */
  readonly tab: string | null;
  readonly place: Place;
  readonly content: Content;
  /** For an output: the id of the input that it was pasted for. */
  readonly madeFor: string;
  /** When it was last changed. */
  readonly time: number;
  /** When it joined the earlier texts. One from an earlier release stays there for good. */
  readonly listed: number | "for good" | null;
}

/** One of the list that all tabs share. */
export interface Drawing {
  readonly id: string;
  readonly created: number;
  /** As a link's fragment. */
  readonly board: string;
}

interface Records {
  text: Text;
  drawing: Drawing;
  /** Says that something of an earlier release has been taken over. */
  migrated: { id: string };
}
type Kind = keyof Records;

/** A key, and its record or `null` to remove it. */
export type Write = [string, Records[Kind] | null];

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const put = <Of extends Kind>(kind: Of, record: Records[Of]): Write => [
  `${kind}:${record.id}`,
  record,
];
export const removal = (kind: Kind, id: string): Write => [`${kind}:${id}`, null];
const rangeOf = (kind: Kind): IDBKeyRange => IDBKeyRange.bound(`${kind}:`, `${kind};`);

let hasFailed = false;

/** Whether storage has failed. The page then works from memory. */
export const forgets = (): boolean => hasFailed;

export function noteFailure(): undefined {
  hasFailed = true;
  redraw();
}

let opened: UseStore | null = null;

/** It happens whole or not at all, and no other tab's comes in between. */
async function transact<Result>(
  work: (store: IDBObjectStore) => Promise<Result> | Result,
): Promise<Result | undefined> {
  try {
    opened ??= createStore("popping-solver-5", "records");
    return await opened("readwrite", async (store) => {
      const done = promisifyRequest(store.transaction);
      const [result] = await Promise.all([(async () => work(store))(), done]);
      return result;
    });
  } catch {
    return noteFailure();
  }
}

function apply(store: IDBObjectStore, writes: Write[]): void {
  for (const [key, record] of writes) {
    if (record === null) store.delete(key);
    else store.put(record, key);
  }
  // Without this, a reload right now would undo it.
  store.transaction.commit();
}

export const save = (writes: Write[]): Promise<void> => transact((store) => apply(store, writes));

export const loadAll = async <Of extends Kind>(kind: Of): Promise<Records[Of][]> =>
  (await transact((store) => promisifyRequest(store.getAll(rangeOf(kind))))) ?? [];

/** Reads all the texts, and makes the writes that they call for. */
export const reviseTexts = (writesFor: (texts: Text[]) => Write[]): Promise<void> =>
  transact(async (store) => {
    apply(store, writesFor(await promisifyRequest(store.getAll(rangeOf("text")))));
  });
