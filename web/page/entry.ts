// An input together with its output. Each is stored as one record, so they cannot come apart.

/** A file, or a paste that is too long for a text box, which has no name. */
export interface Held {
  /** Tells one opening of a file from the next. */
  id: string;
  name: string;
  /** In whatever encoding. Earlier releases kept only the name, and a file may not be readable. */
  bytes: Blob | "gone" | "unreadable";
}

export interface Text {
  text: string;
  /** For an output: the `fingerprint` of its input at the time. `null` if that is not known. */
  madeFor: string | null;
}

export interface Content extends Text {
  /** It stands in place of the text. */
  held: Held | null;
  /** The text that an example or a paste has replaced. */
  before: Text | null;
}

/** The inputs of which there is always one. */
export const FIXED_KINDS = ["probe", "second", "own"] as const;
export type FixedKind = (typeof FIXED_KINDS)[number];

/** People's work lies in these records, so a change to them needs a migration. */
export interface Entry {
  id: string;
  kind: FixedKind | "drawing";
  /** The tab that may write it. Any other tab's change makes a new record. */
  owner: string;
  created: number;
  changed: number;
  /** Empty for our two tests. For a drawing, the text is a link's fragment. */
  input: Content;
  output: Content;
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const contentOf = (text: string): Content => ({
  text,
  madeFor: null,
  held: null,
  before: null,
});

export function newEntry(kind: Entry["kind"], owner: string, input = ""): Entry {
  return {
    id: newId(),
    kind,
    owner,
    created: Date.now(),
    changed: Date.now(),
    input: contentOf(input),
    output: contentOf(""),
  };
}

/** The same for the same input, so that undoing a change makes its output count again. */
export const fingerprint = ({ input }: Entry): string => input.held?.id ?? input.text;

export const isEmpty = ({ text, held }: Content): boolean => !text && !held;

/** Whether the input has changed since the output came. */
export const isStale = (entry: Entry): boolean =>
  !isEmpty(entry.output) && entry.output.madeFor !== fingerprint(entry);

/** `null` if its file is not there to be read. */
export function bytesOf({ text, held }: Content): Blob | null {
  if (!held) return new Blob([text]);
  return held.bytes instanceof Blob ? held.bytes : null;
}
