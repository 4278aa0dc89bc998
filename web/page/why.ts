// The second view: one board, why its answer is what it is, and changing it.

import { BoardCanvas } from "./canvas";
import { isEmpty } from "./content";
import { byId, copy, onClick } from "./dom";
import { listDrawings, revealBoard } from "./drawings";
import { addBoards, allDrawings, keepDrawings, newDrawing } from "./drawn";
import { canStep, editBoard, shownDrawing, travel } from "./editing";
import { ownInput } from "./entry";
import { LessonView } from "./lesson";
import { type Drawn, decode, emptyBoard, encode } from "./link";
import { go, view } from "./navigation";
import { legendItem } from "./paint";
import type { Explanation, Solved } from "./protocol";
import { faultParts } from "./solve";
import { refresher, type Solver } from "./solver";
import { watch } from "./watch";
import { isKorean, words } from "./words";

export class WhyView {
  private readonly board = new BoardCanvas(byId("board", HTMLCanvasElement));
  private readonly caseBox = byId("case", HTMLInputElement);
  private readonly slider = byId("step", HTMLInputElement);
  private readonly lesson = new LessonView();
  private shown: Explanation | null = null;

  constructor(
    private readonly solver: Solver,
    private readonly solved: () => Solved | null,
  ) {
    // What is being typed is left alone, and counts only while it is a case's number.
    this.caseBox.oninput = () => {
      if (this.caseBox.validity.rangeOverflow) this.caseBox.valueAsNumber = this.cases;
      if (!this.caseBox.value || !this.caseBox.validity.valid) return;
      go(view().board ? "pushState" : "replaceState", {
        case: this.caseBox.valueAsNumber,
        board: null,
      });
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
    offerUndo();
    onClick("mend-input", () => go("pushState", { tab: "solve" }));
    byId("new-form", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      const board = encode(emptyBoard(byId("side", HTMLInputElement).valueAsNumber));
      const drawing = newDrawing(board);
      keepDrawings(drawing);
      go("pushState", { board, drawing: drawing.id });
      revealBoard();
    };
    onClick("copy-board", () => {
      const board = this.current();
      if (!this.shown || !board) return;
      copy(this.shown.text);
      go("replaceState", { chosen: shownDrawing()?.id ?? addBoards([encode(board)]) });
    });
    onClick("copy-link", () => {
      const board = this.current();
      if (board) copy(location.href.split("#")[0] + encode(board));
    });
    watch(
      () => [view().board, view().case, solved(), words()],
      refresher(byId("sum", HTMLElement), () => this.explain()),
    );
  }

  private get cases(): number {
    return this.solved()?.cases ?? 0;
  }

  private get caseNumber(): number {
    return Math.max(1, Math.min(view().case, this.cases));
  }

  private current(): Drawn | null {
    const drawn = decode(view().board ?? "");
    if (drawn || !this.shown) return drawn;
    const { width, faces } = this.shown.picture;
    return { width, mines: Uint8Array.from(faces, (face) => Number(face === "*")) };
  }

  private toggle(cell: number): void {
    const board = this.current();
    if (!board) return;
    const before = encode(board);
    board.mines[cell] = Number(!board.mines[cell]);
    editBoard(before, encode(board));
  }

  private async explain(): Promise<void> {
    const drawn = decode(view().board ?? "");
    const before = this.shown;
    this.shown = await (drawn
      ? this.solver.ask("explainBoard", drawn.width, drawn.mines, isKorean())
      : this.solver.ask("explainCase", this.caseNumber, isKorean()));
    const { shown, cases } = this;

    const sum = shown?.sum ?? (cases > 0 ? words().tooLargeToDraw : words().noBoard);
    byId("sum", HTMLElement).textContent = drawn ? `${sum} ${words().edited}` : sum;
    for (const part of document.querySelectorAll<HTMLElement>(".needs-board")) part.hidden = !shown;
    this.drawChoice(drawn !== null);
    this.drawFault(drawn !== null);
    drawLegend();
    if (shown?.text !== before?.text) {
      this.slider.max = String(shown?.clicks.length ?? 0);
      this.slider.value = this.slider.max;
    }
    this.drawStep();
    this.lesson.show(await this.solver.ask("lesson", new Blob([shown?.text ?? ""]), isKorean()));
  }

  private drawFault(isDrawn: boolean): void {
    const fault = isDrawn || isEmpty(ownInput()) ? null : this.solved()?.fault;
    const area = byId("why-fault", HTMLElement);
    area.hidden = !fault;
    const parts = fault ? [`${words().onlyBeforeFault(this.cases)}\n`, ...faultParts(fault)] : [];
    area.firstElementChild?.replaceChildren(...parts);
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

function offerUndo(): void {
  onClick("undo", () => travel(-1));
  onClick("redo", () => travel(1));
  addEventListener("keydown", (event) => {
    // With a Korean keyboard, the key of Z gives another letter.
    const key = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "");
    const letter = key.toLowerCase();
    const isTyping = document.activeElement?.matches("textarea, input[type=number]");
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && /^[yz]$/.test(letter);
    if (!isShortcut || isTyping || view().tab !== "why") return;
    event.preventDefault();
    travel(letter === "y" || event.shiftKey ? 1 : -1);
  });
  watch(
    () => [view(), allDrawings()],
    () => {
      byId("undo", HTMLButtonElement).disabled = !canStep(-1);
      byId("redo", HTMLButtonElement).disabled = !canStep(1);
    },
  );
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
