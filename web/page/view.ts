// Where the student is in the page. The browser's history keeps it, and the address has the drawing.

export const TABS = ["solve", "why", "bug"] as const;
export type Tab = (typeof TABS)[number];

/** One of the fixed kinds of input, or the id of a drawing. */
export type Choice = string;

export interface View {
  tab: Tab;
  case: number;
  /** What See why shows in place of the case, as a link's fragment. */
  board: string | null;
  /** The id of the drawing that has that board, if it is one of the list. */
  drawing: string | null;
  /** The input that Find my bug shows. */
  chosen: Choice;
}

/** What was stored may be anything. */
export function viewOf(stored: Partial<View> | null): View {
  return {
    tab: TABS.find((tab) => tab === stored?.tab) ?? "solve",
    case: Math.max(1, Math.trunc(Number(stored?.case)) || 1),
    board: stored?.board ?? null,
    drawing: stored?.drawing ?? null,
    chosen: stored?.chosen ?? "probe",
  };
}

/** `null` for an address that the page has not written, such as a link. */
export function viewInHistory(): View | null {
  return history.state?.tab ? viewOf(history.state) : null;
}

export type Step = "pushState" | "replaceState";

export function writeHistory(step: Step, view: View): void {
  const fragment = (view.tab === "why" && view.board) || "";
  try {
    history[step](view, "", location.href.split("#")[0] + fragment);
  } catch {
    // Browsers refuse many changes in quick succession. The next one catches up.
  }
}
