// Storage 4, of release ec05a88: a history of states, which point to their texts.

import { createStore, promisifyRequest } from "idb-keyval";
import type { Filling } from "../boxes";
import { type Content, idOfText } from "../content";
import type { Drawing } from "../database";
import { parsed, read, recall } from "../storage";
import type { View } from "../view";

interface OldState {
  id: string;
  time: number;
  input: { id: string };
  outputs: Record<string, { id: string; madeFor: string }>;
}

export interface OldHistory {
  /** Every text of every state, from the oldest. */
  texts: (Filling & { time: number })[];
  /** What the boxes held. */
  shown: Filling[];
  view: Partial<View> | null;
  drawings: Drawing[];
}

const withStore = <Result>(work: (store: IDBObjectStore) => Promise<Result>): Promise<Result> =>
  createStore("popping-solver-4", "records")("readonly", work);

/** Its keys, which are quick to read. Each edit has added one. */
export async function oldKeys(): Promise<string[]> {
  return (await withStore((store) => promisifyRequest(store.getAllKeys()))).map(String);
}

export const signatureOf = (keys: string[]): string => `history@${idOfText(keys.join())}`;

export async function loadOldHistory(): Promise<OldHistory> {
  const [keys, values] = await withStore((store) =>
    Promise.all([promisifyRequest(store.getAllKeys()), promisifyRequest(store.getAll())]),
  );
  const records = new Map<string, unknown>(keys.map((key, index) => [String(key), values[index]]));
  // That release kept here the writes that a reload had cut off.
  for (const write of parsed<[string, unknown][]>(read("sessionStorage", "unconfirmed")) ?? [])
    if (write) records.set(...write);
  const all = <Value>(kind: string): Value[] =>
    [...records].flatMap(([key, value]) => (value && key.startsWith(kind) ? [value as Value] : []));

  const textsOf = ({ input, outputs, time }: OldState): OldHistory["texts"] =>
    Object.entries({ ...outputs, input: { ...input, madeFor: "" } }).flatMap(
      ([place, { id, madeFor }]) => {
        const content = records.get(`content:${id}`) as Content | undefined;
        return content ? [{ place, content, madeFor, time }] : [];
      },
    );
  const states = all<OldState>("state:").sort((a, b) => a.time - b.time);
  const pointers = parsed<{ state: string; view: View }>(recall("pointers"));
  const latest = states.find(({ id }) => id === pointers?.state) ?? states.at(-1);
  return {
    texts: states.flatMap(textsOf),
    shown: latest ? textsOf(latest) : [],
    view: pointers?.view ?? null,
    drawings: all<Drawing>("drawing:"),
  };
}
