// The records of the student's work. None is ever changed: an edit makes a new state.
// People's work lies in them, so a change to their form needs a migration.

import { type Content, sizeOf } from "./content";
import type { Choice, View } from "./view";

/** Stands for a `Content`, which is stored by itself. */
export interface Reference {
  readonly id: string;
  readonly size: number;
}

export interface Output extends Reference {
  /** The id of the input that it was pasted for. */
  readonly madeFor: string;
}

/** One of the list that all tabs share. */
export interface Drawing {
  readonly id: string;
  readonly created: number;
  /** As a link's fragment. */
  readonly board: string;
}

export interface State {
  readonly id: string;
  /** Where undo leads. */
  readonly parent: string | null;
  readonly time: number;
  readonly input: Reference;
  readonly outputs: Readonly<Record<Choice, Output>>;
  /** What the edit did to the list of drawings. */
  readonly listed: readonly Drawing[];
  readonly unlisted: readonly Drawing[];
  /** Where the edit can be seen: as it was before, and as it is after. */
  readonly views: readonly [View, View];
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const referenceTo = (content: Content): Reference => ({
  id: content.id,
  size: sizeOf(content),
});

export const referencesOf = ({ input, outputs }: State): Reference[] => [
  input,
  ...Object.values(outputs),
];

/** The state after an edit, or the first of all. */
export function nextState(
  parent: State | null,
  parts: Partial<State> & Pick<State, "input" | "views">,
): State {
  return {
    id: newId(),
    parent: parent?.id ?? null,
    time: Date.now(),
    outputs: parent?.outputs ?? {},
    listed: [],
    unlisted: [],
    ...parts,
  };
}
