// The first view: input in, answers out.

import { bytesOf } from "./content";
import { button, byId, copy, download, make, onClick, prose } from "./dom";
import { revealBoard } from "./drawings";
import { ownInput } from "./entry";
import { describe, Field } from "./field";
import { go } from "./navigation";
import type { Fault, Solved } from "./protocol";
import { refresher, type Solver } from "./solver";
import { redraw, watch } from "./watch";
import { isKorean, words } from "./words";

const MOST_MEGABYTES = 100;
const MOST_LISTED = 200;

export class SolveView {
  /** Of the input that the solver holds. `null` before the first. */
  solved: Solved | null = null;
  readonly field: Field;
  /** Whether the next answers are to be brought into sight. */
  private isAwaited = false;
  private readonly fault = byId("fault", HTMLElement);

  constructor(
    private readonly solver: Solver,
    example: string,
  ) {
    this.field = new Field("input", solver, {
      mostMegabytes: MOST_MEGABYTES,
      example,
      place: () => "input",
      onArrival: () => {
        this.isAwaited = true;
      },
    });
    onClick("example", () => this.field.showExample());
    onClick("copy-answers", () => copy(this.solved?.answers ?? ""));
    onClick("download-answers", () => download("output.txt", this.solved?.answers ?? ""));
    this.fault.querySelector("button")?.addEventListener("click", () => {
      const { line = 1, column = 1 } = this.solved?.fault ?? {};
      this.field.goTo(line, column);
    });
    watch(
      () => [ownInput().id, words()],
      refresher(byId("answers", HTMLElement), () => this.solve()),
    );
  }

  private async solve(): Promise<void> {
    const input = ownInput();
    const isAwaited = this.isAwaited;
    this.isAwaited = false;
    const bytes = bytesOf(input) ?? new Blob();
    this.solved = await this.solver.ask("solve", bytes, isKorean());
    const { answers, cases, fault, notes } = this.solved;
    byId("answers", HTMLElement).replaceChildren(
      ...answers.split("\n", Math.min(cases, MOST_LISTED)).map(answerRow),
    );
    const more = cases > MOST_LISTED ? [words().moreAnswers(cases - MOST_LISTED)] : [];
    const whyNone = input.held ? describe(input.held) : words().noInput;
    byId("solve-notes", HTMLElement).replaceChildren(
      ...prose(bytes.size ? [...more, ...notes].join("\n") : whyNone),
    );
    for (const id of ["copy-answers", "download-answers"])
      byId(id, HTMLButtonElement).disabled = cases === 0;

    this.fault.hidden = !fault || bytes.size === 0;
    this.fault.firstElementChild?.replaceChildren(...(fault ? faultParts(fault) : []));
    this.fault.lastElementChild?.toggleAttribute("hidden", input.held !== null);
    const result = this.fault.hidden ? byId("answers", HTMLElement).firstElementChild : this.fault;
    if (isAwaited) result?.scrollIntoView({ block: "nearest" });
    redraw();
  }
}

function answerRow(line: string, index: number): HTMLElement {
  const pick = button(line, () => {
    go("pushState", { tab: "why", case: index + 1, board: null });
    byId("tab-why", HTMLElement).focus({ preventScroll: true });
    revealBoard();
  });
  pick.append(make("small", "", words().seeWhy));
  return make("li", "", pick);
}

/** The place is marked in the line itself, which may then wrap in any font. */
export function faultParts({ cause, excerpt, hints }: Fault): (Node | string)[] {
  if (!excerpt) return prose([cause, hints].join("\n").trim());
  const [at = " ", ...after] = excerpt[1];
  const line = make("span", "excerpt", excerpt[0], make("mark", "", at), after.join(""));
  return [...prose(cause), line, ...prose(hints)];
}
