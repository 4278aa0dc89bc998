// Changing the board that See why shows. Each drawing has an undo of its own, in this tab.

import type { Drawing } from "./database";
import { allDrawings, keepDrawings, newDrawing } from "./drawn";
import { go, view } from "./navigation";

const MOST_STEPS = 500;

interface Steps {
  /** The boards, from the oldest. */
  boards: string[];
  /** The index of the one that is shown. */
  at: number;
}

/** By the id of their drawing. */
const allSteps = new Map<string, Steps>();

/** None for a case or a link, or if another tab has changed or deleted the drawing since. */
export const shownDrawing = (): Drawing | undefined =>
  allDrawings().find(({ id, board }) => id === view().drawing && board === view().board);

function shownSteps(): Steps | undefined {
  const steps = allSteps.get(view().drawing ?? "");
  return steps?.boards[steps.at] === view().board ? steps : undefined;
}

/** Only the drawing on the screen is ever changed. Any other board becomes a new drawing. */
function show(steps: Steps): void {
  const board = steps.boards[steps.at] ?? "";
  const drawing = { ...(shownDrawing() ?? newDrawing(board)), board };
  keepDrawings(drawing);
  allSteps.set(drawing.id, steps);
  go(view().board ? "replaceState" : "pushState", { board, drawing: drawing.id });
}

export function editBoard(before: string, after: string): void {
  const { boards, at } = shownSteps() ?? { boards: [before], at: 0 };
  const kept = [...boards.slice(0, at + 1), after].slice(-MOST_STEPS);
  show({ boards: kept, at: kept.length - 1 });
}

/** -1 is undo, and 1 is redo. */
export type Direction = -1 | 1;

export function canStep(direction: Direction): boolean {
  const steps = shownSteps();
  return steps?.boards[steps.at + direction] !== undefined;
}

export function travel(direction: Direction): void {
  const steps = shownSteps();
  if (steps && canStep(direction)) show({ ...steps, at: steps.at + direction });
}
