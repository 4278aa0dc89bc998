// Storage 1 and 2, of releases b8b242a and 86ccd6d: work under single keys, read as storage 3.

import { idOfText } from "../content";
import { boardOfInput, emptyBoard, encode, wholeFragment } from "../link";
import { type Area, read } from "../storage";
import type { View } from "../view";
import { fingerprint, type OldContent, type OldEntry } from "./entries";

const WORK_KEYS = [
  "input",
  "inputFile",
  "inputBefore",
  "output",
  "outputFile",
  "outputBefore",
  "board",
  "shelvedBoard",
  "ownInput",
  "judged",
  "handedBoard",
];
/** The large input of those releases had no mines. */
const LARGE_SIDE = 300;

export interface Migrated {
  /** The same for the same old work, which is thus taken over only once. */
  signature: string;
  entries: OldEntry[];
  view: Partial<View>;
}

export function readOldKeys(area: Area, example: string): Migrated | null {
  const old = (key: string): string | null => read(area, key);
  const stored = WORK_KEYS.map(old);
  const view = { tab: old("tab"), case: Number(old("case")) } as Partial<View>;
  if (stored.every((value) => value === null) && !view.tab) return null;
  const signature = hash(JSON.stringify(stored));

  const content = (key: string, absent: string): OldContent => {
    const name = old(`${key}File`);
    const before = old(`${key}Before`);
    return {
      ...plain(old(key) ?? absent),
      held: name === null ? null : { id: idOfText(name), name, bytes: "gone" },
      before: before === null ? null : { text: before, madeFor: null },
    };
  };
  const entries: OldEntry[] = [];
  const add = (kind: OldEntry["kind"], input: string): OldEntry => {
    const same = entries.find((entry) => entry.kind === kind && entry.input.text === input);
    const entry = same ?? {
      id: `${signature}-${entries.length}`,
      kind,
      created: entries.length,
      changed: 0,
      input: plain(input),
      output: plain(""),
    };
    if (!same) entries.push(entry);
    return entry;
  };
  const addDrawing = (text: string | null): OldEntry | undefined => {
    const fragment = wholeFragment(text ?? "");
    return fragment === null ? undefined : add("drawing", fragment);
  };

  const own = Object.assign(add("own", ""), { input: content("input", example) });
  addDrawing(old("shelvedBoard"));
  const shown = addDrawing(old("board"));
  const handedBoard = boardOfInput(old("handedBoard") ?? "");
  const handed = addDrawing(handedBoard && encode(handedBoard));

  const source = old("judged") ?? (old("ownInput") === "true" ? "own" : "probe");
  const judged =
    (source === "own" && own) ||
    (source === "board" && handed) ||
    (source === "large" && addDrawing(encode(emptyBoard(LARGE_SIDE)))) ||
    add("probe", "");
  judged.output = { ...content("output", ""), madeFor: fingerprint(judged) };
  const chosen = judged.kind === "drawing" ? judged.id : judged.kind;
  return { signature, entries, view: { ...view, chosen, drawing: shown?.id ?? null } };
}

const plain = (text: string): OldContent => ({ text, madeFor: null, held: null, before: null });

/** FNV-1a, as storage 3 had it. */
function hash(text: string): string {
  let value = 0x811c9dc5;
  for (let at = 0; at < text.length; at++)
    value = Math.imul(value ^ text.charCodeAt(at), 0x1000193);
  return `old${value >>> 0}`;
}
