// What is kept in the browser. A tab reloads its own values, and a new tab starts from the latest.
// People's work lies under these keys, so their names and forms must never change.

const KEYS = [
  "language",
  "theme",
  "tab",
  "input",
  "inputFile",
  "inputBefore",
  "output",
  "outputFile",
  "outputBefore",
  "case",
  "board",
  "shelvedBoard",
  "ownInput",
  "judged",
  "handedOut",
  "handedBoard",
] as const;
export type Key = (typeof KEYS)[number];

type Area = "localStorage" | "sessionStorage";

/** A locked-down browser may have no storage, or no room. The page then only forgets. */
function write(area: Area, key: string, value: string | null): void {
  try {
    window[area].removeItem(`popping-solver.${key}`);
    if (value !== null) window[area].setItem(`popping-solver.${key}`, value);
  } catch {}
}

function read(area: Area, key: string): string | null {
  try {
    return window[area].getItem(`popping-solver.${key}`);
  } catch {
    return null;
  }
}

export const isNewTab = read("sessionStorage", "opened") === null;
if (isNewTab) {
  for (const key of KEYS) write("sessionStorage", key, read("localStorage", key));
  write("sessionStorage", "opened", "true");
}

export function recall(key: Key): string | null {
  return read(isNewTab ? "localStorage" : "sessionStorage", key);
}

export function remember(key: Key, value: string | null): void {
  write("sessionStorage", key, value);
  write("localStorage", key, value);
}
