// The second view: one board, why its answer is what it is, and changing it.

import { BoardCanvas } from "./canvas";
import { byId, copy, onClick } from "./dom";
import { listDrawings, revealBoard } from "./drawings";
import { type Drawn, decode, emptyBoard, encode } from "./link";
import { legendItem } from "./paint";
import type { Explanation, Solved } from "./protocol";
import { refresher, type Solver } from "./solver";
import { watch } from "./watch";
import { isKorean, words } from "./words";
import { addDrawing, editShownBoard, go, shownDrawing, work } from "./work";

export class WhyView {
  private readonly board = new BoardCanvas(byId("board", HTMLCanvasElement));
  private readonly caseBox = byId("case", HTMLInputElement);
  private readonly slider = byId("step", HTMLInputElement);
  private readonly lesson = byId("lesson", HTMLDetailsElement);
  private shown: Explanation | null = null;

  constructor(
    private readonly solver: Solver,
    private readonly solved: () => Solved | null,
  ) {
    // What is being typed is left alone, and counts only while it is a case's number.
    this.caseBox.oninput = () => {
      if (this.caseBox.validity.rangeOverflow) this.caseBox.valueAsNumber = this.cases;
      if (!this.caseBox.value || !this.caseBox.validity.valid) return;
      const step = work().view.board ? "pushState" : "replaceState";
      go(step, { case: this.caseBox.valueAsNumber, board: null });
    };
    this.caseBox.onblur = () => {
      this.caseBox.valueAsNumber = this.caseNumber;
    };
    this.slider.oninput = () => this.goToStep(this.slider.valueAsNumber);
    onClick("step-back", () => this.goToStep(this.slider.valueAsNumber - 1));
    // From the finished board, the next step is the first.
    onClick("step-on", () =>
      this.goToStep(this.slider.value === this.slider.max ? 1 : this.slider.valueAsNumber + 1),
    );
    this.board.onToggle = (cell) => this.toggle(cell);
    this.board.onCursor = () => this.describeCursor();
    onClick("zoom-in", () => this.board.zoom(1.5));
    onClick("zoom-out", () => this.board.zoom(1 / 1.5));
    onClick("zoom-fit", () => this.board.fit());
    onClick("back-to-input", () => go("pushState", { board: null }));
    listDrawings();
    this.lesson.ontoggle = () => this.drawLesson();
    byId("new-form", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      const board = encode(emptyBoard(byId("side", HTMLInputElement).valueAsNumber));
      go("pushState", { board, drawing: addDrawing(board) });
      revealBoard();
    };
    onClick("copy-board", () => {
      const board = this.current();
      if (!this.shown || !board) return;
      copy(this.shown.text);
      go("replaceState", { chosen: shownDrawing()?.id ?? addDrawing(encode(board)) });
    });
    onClick("copy-link", () => {
      const board = this.current();
      if (board) copy(location.href.split("#")[0] + encode(board));
    });
    watch(
      () => [work().view.board, work().view.case, solved(), words()],
      refresher(byId("sum", HTMLElement), () => this.explain()),
    );
  }

  private get cases(): number {
    return this.solved()?.cases ?? 0;
  }

  private get caseNumber(): number {
    return Math.max(1, Math.min(work().view.case, this.cases));
  }

  private current(): Drawn | null {
    const drawn = decode(work().view.board ?? "");
    if (drawn || !this.shown) return drawn;
    const { width, faces } = this.shown.picture;
    return { width, mines: Uint8Array.from(faces, (face) => Number(face === "*")) };
  }

  private toggle(cell: number): void {
    const board = this.current();
    if (!board) return;
    board.mines[cell] = Number(!board.mines[cell]);
    editShownBoard(encode(board));
  }

  private async explain(): Promise<void> {
    const drawn = decode(work().view.board ?? "");
    const before = this.shown;
    this.shown = await (drawn
      ? this.solver.ask("explainBoard", drawn.width, drawn.mines, isKorean())
      : this.solver.ask("explainCase", this.caseNumber, isKorean()));
    const { shown, cases } = this;

    const sum = shown?.sum ?? (cases > 0 ? words().tooLargeToDraw : words().noBoard);
    byId("sum", HTMLElement).textContent = drawn ? `${sum} ${words().edited}` : sum;
    for (const part of document.querySelectorAll<HTMLElement>(".needs-board")) part.hidden = !shown;
    this.drawChoice(drawn !== null);
    drawLegend();
    if (shown?.text !== before?.text) {
      this.slider.max = String(shown?.clicks.length ?? 0);
      this.slider.value = this.slider.max;
    }
    this.drawStep();
    await this.drawLesson();
  }

  private async drawLesson(): Promise<void> {
    if (!this.lesson.open) return;
    const steps = await this.solver.ask("lesson", new Blob([this.shown?.text ?? ""]), isKorean());
    byId("lesson-steps", HTMLElement).textContent = steps ?? "";
  }

  private drawChoice(isDrawn: boolean): void {
    const { cases, caseBox } = this;
    byId("case-choice", HTMLElement).hidden = cases === 0;
    caseBox.max = String(Math.max(cases, 1));
    if (document.activeElement !== caseBox || caseBox.validity.rangeOverflow)
      caseBox.valueAsNumber = this.caseNumber;
    byId("case-count", HTMLElement).textContent = `/ ${cases}`;
    byId("back-to-input", HTMLElement).hidden = !isDrawn || cases === 0;
  }

  private goToStep(step: number): void {
    this.slider.valueAsNumber = step;
    this.board.point(this.shown?.clicks[this.slider.valueAsNumber - 1] ?? null);
    this.drawStep();
  }

  private drawStep(): void {
    if (!this.shown) return;
    this.board.show(this.shown.picture, this.slider.valueAsNumber);
    this.describeCursor();
  }

  /** Both captions speak of the cell in the ring, or of none. */
  private describeCursor(): void {
    const { cursor } = this.board;
    const clicks = this.shown?.clicks ?? [];
    const step = this.slider.valueAsNumber;
    const place = cursor === null ? null : this.place(cursor);
    const count = words().stepOf(step, clicks.length);
    byId("step-text", HTMLElement).textContent =
      clicks[step - 1] === cursor ? `${count}: ${place}` : count;
    byId("cell", HTMLElement).textContent = place ?? words().boardHelp;
  }

  private place(cell: number): string {
    const { width = 1, faces = "", touches = "" } = this.shown?.picture ?? {};
    const { legendMine, legendIsolated, legendZero, legendRim } = words();
    let role = faces[cell] === "0" ? legendZero : legendRim;
    if (faces[cell] === "*") role = legendMine;
    else if (touches[cell] === "1") role = legendIsolated;
    return `${words().place(Math.floor(cell / width), cell % width)} · ${role}`;
  }
}

function drawLegend(): void {
  byId("legend", HTMLElement).replaceChildren(
    legendItem("0@", words().legendClick),
    legendItem("0o", words().legendZero),
    legendItem("1o", words().legendRim),
    legendItem("21", words().legendIsolated),
    legendItem("1.", words().legendNotYet),
    legendItem("*.", words().legendMine),
  );
}
