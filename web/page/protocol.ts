// What the page and its worker say to each other. `web/src` makes the results.

/** Each table has one character or number for each cell, row by row. */
export interface Picture {
  width: number;
  height: number;
  /** `*`, or the number of mines around. */
  faces: string;
  /** `@` a click that spreads, `o` opened by one, `1` a click of its own, `.` left closed. */
  touches: string;
  /** The digit of the opening's colour. */
  colours?: string;
  /** The click, counted from 1, at which the cell opens. */
  steps?: number[];
  /** `!` where it differs from the right game. */
  marks?: string;
}

export interface Fault {
  cause: string;
  /** The line, before the place and from it on. */
  excerpt: [string, string] | null;
  hints: string;
  line: number;
  column: number;
}

export interface Solved {
  answers: string;
  cases: number;
  fault: Fault | null;
  notes: string[];
}

export interface Explanation {
  picture: Picture;
  /** The index of each cell to click, in order. */
  clicks: number[];
  sum: string;
  /** The board as judge input. */
  text: string;
}

export interface Game {
  picture: Picture;
  clicks: number;
}

/** The smallest board that got a wrong answer. */
export interface Smallest {
  case: number;
  /** The program's. */
  answer: number | null;
  /** Those whose state the program has kept. They come first in `text`. */
  earlierCases: number[];
  text: string;
  right: Game;
  yours: Game | null;
}

export interface Report {
  code: string;
  /** False if the answers are right, and a terminal may have added the other lines. */
  isCertain: boolean;
  summary: string;
  details: string;
  notes: string[];
  diagnoses: { id: string; name: string; evidence: string; advice: string }[];
  smallest: Smallest | null;
  /** Whether a search for the mistake could add anything. */
  hasWrongBoard: boolean;
  /** `null` if the input had large boards. */
  untested: string | null;
}

export type Review =
  Report | { fault: Fault } | { noRun: "neverStarted" | "isSource" | "isBinary"; line: string };

/** All that the plain BFS does on a small board. Cells are indexes. */
export interface Lesson {
  width: number;
  faces: string;
  /** The pops of each click on a zero, each with the queue after it. */
  openings: { cell: number; queue: number[] }[][];
  /** The safe cells that are still closed after those. */
  left: number[];
  sum: string;
}

export interface Samples {
  example: string;
  probe: string;
  wrongOutput: string;
  second: string;
}

export interface Tally {
  cases: number;
  /** The answers in the output, whether the input has their cases or not. */
  given: number;
  right: number;
}

/** `solve` also sets the input that `explainCase` goes by. */
export interface Tasks {
  samples(): Promise<Samples>;
  solve(input: Blob, isKorean: boolean): Promise<Solved>;
  explainCase(number: number, isKorean: boolean): Promise<Explanation | null>;
  explainBoard(width: number, mines: Uint8Array, isKorean: boolean): Promise<Explanation | null>;
  clean(input: Blob): Promise<string | undefined>;
  /** Nothing for a file that a text box would damage. */
  text(file: Blob): Promise<string | undefined>;
  lesson(input: Blob, isKorean: boolean): Promise<Lesson>;
  tally(input: Blob, output: Blob): Promise<Tally | null>;
  /** In English and in Korean. */
  review(input: Blob, output: Blob, seeksMistake: boolean): Promise<[Review, Review]>;
}

export interface Request {
  id: number;
  task: keyof Tasks;
  parameters: unknown[];
}

export type Reply = { id: number; result: unknown } | { id: number; failure: string };
