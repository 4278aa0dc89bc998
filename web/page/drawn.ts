// The drawings that all tabs share.

import { type Drawing, forgets, loadAll, newId, put, removal, save, type Write } from "./database";
import { write } from "./storage";
import { redraw } from "./watch";

let drawings: Drawing[] = [];
let hasAskedToPersist = false;

export const allDrawings = (): Drawing[] => drawings;

function change(next: Drawing[], writes: Write[]): void {
  // Otherwise the browser may clear the storage when the disk is short of room.
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
  drawings = next.sort((a, b) => a.created - b.created);
  // Any change of a key tells the other tabs.
  save(writes).then(() => write("localStorage", "drawings", newId()));
}

/** Each joins the list, or takes the place of the one with its id. */
export function keepDrawings(...kept: Drawing[]): void {
  if (kept.length === 0) return;
  const others = drawings.filter(({ id }) => kept.every((drawing) => drawing.id !== id));
  const writes = kept.map((drawing) => put("drawing", drawing));
  change([...others, ...kept], writes);
}

export function removeDrawing({ id }: Drawing): void {
  const others = drawings.filter((drawing) => drawing.id !== id);
  change(others, [removal("drawing", id)]);
}

export const newDrawing = (board: string, index = 0): Drawing => ({
  id: newId(),
  created: Date.now() + index,
  board,
});

/** Those that are not in the list join it. Returns the id of the drawing with the first board. */
export function addBoards(boards: string[]): string {
  const isNew = (board: string): boolean => drawings.every((known) => known.board !== board);
  keepDrawings(...[...new Set(boards)].filter(isNew).map(newDrawing));
  redraw();
  return drawings.find(({ board }) => board === boards[0])?.id ?? "";
}

export async function reloadDrawings(): Promise<void> {
  const before = drawings;
  const stored = (await loadAll("drawing")).sort((a, b) => a.created - b.created);
  if (drawings !== before) return reloadDrawings();
  if (!forgets() && JSON.stringify(stored) !== JSON.stringify(before)) drawings = stored;
}
