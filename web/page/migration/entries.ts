// Storage 3, of release 29f43ab: each input with its output, as one record of IndexedDB.

import { createStore, values } from "idb-keyval";
import type { Held } from "../content";
import type { Entry } from "../entry";

export interface OldText {
  text: string;
  /** For an output: the `fingerprint` of its input at the time. `null` if that is not known. */
  madeFor: string | null;
}

export interface OldContent extends OldText {
  held: (Held & { id: string }) | null;
  /** The text that an example or a paste had replaced. */
  before: OldText | null;
}

export interface OldEntry {
  id: string;
  kind: Entry["kind"];
  created: number;
  changed: number;
  input: OldContent;
  output: OldContent;
}

export const fingerprint = ({ input }: OldEntry): string => input.held?.id ?? input.text;

export const loadOldEntries = async (): Promise<OldEntry[]> =>
  values(createStore("popping-solver", "entries"));
