// Small values under keys. A locked-down browser may have no storage, or no room, and then forgets.

export type Area = "localStorage" | "sessionStorage";

const PREFIX = "popping-solver.";

/** `null` removes the key. */
export function write(area: Area, key: string, value: string | null): void {
  try {
    if (value === null) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, value);
  } catch {}
}

export function read(area: Area, key: string): string | null {
  try {
    return window[area].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** A tab reloads its own value, and a new tab starts from the latest. */
export const recall = (key: string): string | null =>
  read("sessionStorage", key) ?? read("localStorage", key);

export function remember(key: string, value: string): void {
  write("sessionStorage", key, value);
  write("localStorage", key, value);
}

/** What was stored may be anything. */
export function parsed<Value>(json: string | null): Partial<Value> | null {
  try {
    return JSON.parse(json ?? "null");
  } catch {
    return null;
  }
}
