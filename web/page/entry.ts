// An input together with its output, as Find my bug sees them.

import { boxAt, type Filling } from "./boxes";
import { type Content, contentOf, isEmpty, NOTHING } from "./content";
import { allDrawings } from "./drawn";
import { view } from "./navigation";
import type { Choice } from "./view";

/** The inputs of which there is always one. */
export const FIXED_KINDS = ["probe", "second", "own"] as const;

export interface Entry {
  choice: Choice;
  kind: (typeof FIXED_KINDS)[number] | "drawing";
  /** Empty for our two tests. For a drawing, the text is a link's fragment. */
  input: Content;
  output: Content;
  /** The id of the input that the output was pasted for. */
  madeFor: string;
}

/** Whether the input has changed since the output came. */
export const isStale = ({ input, output, madeFor }: Entry): boolean =>
  !isEmpty(output) && madeFor !== input.id;

export const ownInput = (): Content => boxAt("input")?.content ?? NOTHING;

export const allChoices = (): Choice[] => [...FIXED_KINDS, ...allDrawings().map(({ id }) => id)];

export function entryOf(choice: Choice): Entry {
  const board = allDrawings().find(({ id }) => id === choice)?.board;
  const kind = FIXED_KINDS.find((kind) => kind === choice) ?? "drawing";
  if (kind === "drawing" && !board) return entryOf("probe");
  const { content: output = NOTHING, madeFor = "" } = boxAt(choice) ?? {};
  const input = kind === "own" ? ownInput() : contentOf(board ?? "");
  return { choice, kind, input, output, madeFor };
}

export const chosenEntry = (): Entry => entryOf(view().chosen);

/** What a box gets now. An output then belongs to its input as that is now. */
export const fillingFor = (place: string, content: Content): Filling => ({
  place,
  content,
  madeFor: place === "input" ? "" : entryOf(place).input.id,
});
