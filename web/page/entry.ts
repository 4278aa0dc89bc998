// An input together with its output, as Find my bug sees them.

import { type Content, isEmpty } from "./content";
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
