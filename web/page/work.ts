// The student's work: which input, board and output there are, and what belongs to what.
// Views change it only through these functions, and draw themselves from it.

import { decode } from "./link";
import { isNewTab, recall, remember } from "./storage";

export type Tab = "solve" | "why" | "bug";
export const TABS: Tab[] = ["solve", "why", "bug"];

/** An input that an output can be judged against. */
export type Source = "probe" | "own" | "large" | "board";
export const SOURCES: Source[] = ["probe", "own", "large", "board"];

export type FieldName = "input" | "output";

/** A file, or a paste that is too long for a text box, which has no name. */
export interface Held {
  name: string;
  /** In whatever encoding. A reload loses them, and a file may not be readable. */
  bytes: Blob | "gone" | "unreadable";
}

export interface Content {
  text: string;
  /** It stands in place of the text. */
  held: Held | null;
  /** The text that an example has replaced. */
  before: string | null;
}

export interface Work {
  tab: Tab;
  input: Content;
  output: Content;
  case: number;
  /** The board that is shown in place of the case, as a link's fragment. The address has it too. */
  drawing: string | null;
  /** The last drawing that made way for something else. */
  shelved: string | null;
  /** What the output belongs to. */
  judged: Source;
  /** The last source of many boards that an output belonged to. */
  usual: "probe" | "own";
  /** What was last copied or downloaded, and so what the next output will belong to. */
  handedOut: Source;
  /** The input that `"board"` stands for. */
  handedBoard: string | null;
}

const sourceOf = (name: string | null): Source | undefined =>
  SOURCES.find((source) => source === name);
const boardOf = (fragment: string | null): string | null =>
  fragment !== null && decode(fragment) ? fragment : null;

function recallContent(name: FieldName): Content {
  const file = recall(`${name}File`);
  return {
    text: recall(name) ?? "",
    held: file === null ? null : { name: file, bytes: "gone" },
    before: recall(`${name}Before`),
  };
}

function recallWork(): Work {
  const usual = recall("ownInput") === "true" ? "own" : "probe";
  const judged = sourceOf(recall("judged")) ?? usual;
  const stored = boardOf(recall("board"));
  const drawing = boardOf(location.hash) ?? (isNewTab ? stored : null);
  return {
    tab: TABS.find((tab) => tab === recall("tab")) ?? "solve",
    input: recallContent("input"),
    output: recallContent("output"),
    case: Math.max(1, Math.trunc(Number(recall("case"))) || 1),
    drawing,
    shelved: (stored === drawing ? null : stored) ?? boardOf(recall("shelvedBoard")),
    judged,
    usual,
    handedOut: sourceOf(recall("handedOut")) ?? judged,
    handedBoard: recall("handedBoard"),
  };
}

let current = recallWork();
const watchers: (() => void)[] = [];

export const work = (): Readonly<Work> => current;

/** Calls `draw` now, and whenever one of the values that it depends on is another. */
export function watch(dependencies: () => unknown[], draw: () => void): void {
  let drawn: unknown[] | null = null;
  const check = (): void => {
    const values = dependencies();
    if (drawn && values.every((value, index) => value === drawn?.[index])) return;
    drawn = values;
    draw();
  };
  watchers.push(check);
  check();
}

/** For what is drawn from something besides the work, such as the language. */
export function redraw(): void {
  for (const check of watchers) check();
}

function change(parts: Partial<Work>): void {
  current = { ...current, ...parts };
  redraw();
}

export function openTab(tab: Tab): void {
  remember("tab", tab);
  change({ tab });
}

/** `null` if its file is not there to be read. */
export function bytesOf({ text, held }: Content): Blob | null {
  if (!held) return new Blob([text]);
  return held.bytes instanceof Blob ? held.bytes : null;
}

export function setContent(name: FieldName, parts: Partial<Content>): void {
  const content = { ...current[name], held: null, ...parts };
  remember(name, content.text);
  remember(`${name}File`, content.held?.name ?? null);
  remember(`${name}Before`, content.before);
  if (name === "input") {
    showDrawing(null);
    change({ input: content });
  } else {
    // An input of one board has no second answer, so this is a new run on the input before it.
    const isOneBoard = current.handedOut === "large" || current.handedOut === "board";
    const isOfEarlier = isOneBoard && /#\s*2\b/.test(content.text);
    judge(isOfEarlier ? current.usual : current.handedOut, { output: content });
  }
}

/** Nothing is stored, so a later visit gets the example of its own release. */
export function startWithExample(text: string): void {
  if (recall("input") === null) change({ input: { ...current.input, text } });
}

export function judge(judged: Source, parts: Partial<Work> = {}): void {
  const usual = judged === "own" || judged === "probe" ? judged : current.usual;
  remember("ownInput", String(usual === "own"));
  remember("judged", judged);
  remember("handedOut", judged);
  change({ ...parts, judged, usual, handedOut: judged });
}

export function handOut(handedOut: Source, handedBoard = current.handedBoard): void {
  // An output for one board says nothing of the next.
  if (current.judged === "board" && handedBoard !== current.handedBoard && current.output.text)
    setContent("output", { text: "", before: current.output.text });
  remember("handedOut", handedOut);
  remember("handedBoard", handedBoard);
  change({ handedOut, handedBoard });
  if (!current.output.text && !current.output.held) judge(handedOut);
}

export function pickCase(number: number): void {
  remember("case", String(number));
  showDrawing(null, { case: number });
}

/** Another board, or the case again. The one before it stays in the history and on the shelf. */
export function showDrawing(drawing: string | null, parts: Partial<Work> = {}): void {
  if (drawing !== current.drawing) writeAddress("pushState", drawing);
  replaceDrawing(drawing, parts);
}

/** The same board with a cell changed. */
export function editDrawing(drawing: string): void {
  writeAddress(current.drawing === null ? "pushState" : "replaceState", drawing);
  remember("board", drawing);
  change({ drawing });
}

function replaceDrawing(drawing: string | null, parts: Partial<Work> = {}): void {
  const isSame = drawing === current.drawing;
  const shelved = isSame ? current.shelved : (current.drawing ?? current.shelved);
  if (!isSame) {
    remember("board", drawing);
    remember("shelvedBoard", shelved);
  }
  change({ ...parts, drawing, shelved });
}

/** After a link, Back or Forward. Says whether the address was whole. */
export function followAddress(): boolean {
  const drawing = boardOf(location.hash);
  const isBroken = !drawing && location.hash.startsWith("#b=");
  if (isBroken) {
    writeAddress("replaceState", current.drawing);
  } else {
    replaceDrawing(drawing);
    if (drawing) openTab("why");
  }
  return !isBroken;
}

/** As the page opens. Says whether the address was whole. */
export function settleAddress(): boolean {
  const isLink = location.hash.startsWith("#b=");
  const isWhole = !isLink || boardOf(location.hash) !== null;
  // An entry that we wrote ourselves is being reloaded, and keeps its view.
  if (isLink && isWhole && history.state === null) openTab("why");
  writeAddress("replaceState", current.drawing);
  return isWhole;
}

function writeAddress(how: "pushState" | "replaceState", drawing: string | null): void {
  try {
    history[how]("ours", "", location.href.split("#")[0] + (drawing ?? ""));
  } catch {
    // Browsers refuse many changes in quick succession. The next one catches up.
  }
}
