// The second view: one board, why its answer is what it is, and changing it.

import { BoardCanvas } from "./canvas";
import { byId, copy, onClick, recall, remember } from "./dom";
import { type Drawn, decode, encode } from "./link";
import { legendItem } from "./paint";
import type { Explanation } from "./protocol";
import { ask, refresher } from "./solver";
import { isKorean, words } from "./words";

export class WhyView {
  readonly refresh = refresher(byId("sum", HTMLElement), () => this.explain());
  private readonly board = new BoardCanvas(byId("board", HTMLCanvasElement));
  private readonly caseBox = byId("case", HTMLInputElement);
  private readonly slider = byId("step", HTMLInputElement);
  /** The user's own board, which is shown in place of the input's case. */
  private drawn: Drawn | null = decode(recall("board") ?? "");
  private shown: Explanation | null = null;
  private cases = 0;
  private cursor: number | null = null;

  constructor() {
    this.caseBox.value = recall("case") ?? "1";
    this.caseBox.oninput = () => this.caseBox.value && this.draw(null);
    this.slider.oninput = () => this.showStep(true);
    this.board.onToggle = (cell) => this.toggle(cell);
    this.board.onCursor = (cell) => this.describe(cell);
    for (const [id, change] of [
      ["step-back", -1],
      ["step-on", 1],
    ] as const) {
      onClick(id, () => {
        // From the finished board, the next step is the first.
        const isRestart = change > 0 && this.slider.value === this.slider.max;
        this.slider.valueAsNumber = isRestart ? 1 : this.slider.valueAsNumber + change;
        this.showStep(true);
      });
    }
    onClick("zoom-in", () => this.board.zoom(1.5));
    onClick("zoom-out", () => this.board.zoom(1 / 1.5));
    onClick("zoom-fit", () => this.board.fit());
    onClick("undo", () => this.draw(null));
    onClick("new-board", () => {
      const side = byId("side", HTMLInputElement);
      if (side.value && side.reportValidity())
        this.draw({ width: side.valueAsNumber, mines: new Uint8Array(side.valueAsNumber ** 2) });
    });
    onClick("copy-board", () => this.shown && copy(this.shown.text));
    onClick("copy-link", () => {
      const board = this.current();
      if (board) copy(location.href.split("#")[0] + encode(board));
    });
  }

  setCases(cases: number): void {
    this.cases = cases;
    this.caseBox.max = String(Math.max(cases, 1));
    this.refresh();
  }

  pick(number: number): void {
    this.caseBox.valueAsNumber = number;
    this.draw(null);
  }

  draw(board: Drawn | null): void {
    this.drawn = board;
    remember("board", board && encode(board));
    remember("case", this.caseBox.value);
    this.refresh();
  }

  private current(): Drawn | null {
    const picture = this.shown?.picture;
    return (
      this.drawn ??
      (picture
        ? {
            width: picture.width,
            mines: Uint8Array.from(picture.faces, (face) => Number(face === "*")),
          }
        : null)
    );
  }

  private toggle(cell: number): void {
    const board = this.current();
    if (!board) return;
    board.mines[cell] = Number(!board.mines[cell]);
    this.cursor = cell;
    this.draw(board);
  }

  private async explain(): Promise<void> {
    const { drawn, cases } = this;
    const number = Math.max(1, Math.min(Math.trunc(this.caseBox.valueAsNumber) || 1, cases));
    if (cases > 0 && this.caseBox.value) this.caseBox.valueAsNumber = number;
    this.shown = await (drawn
      ? ask("explainBoard", drawn.width, drawn.mines, isKorean())
      : ask("explainCase", number, isKorean()));

    byId("sum", HTMLElement).textContent =
      this.shown?.sum ?? (cases > 0 ? words().tooLargeToDraw : words().noBoard);
    byId("board", HTMLElement).hidden = !this.shown;
    byId("case-count", HTMLElement).textContent = drawn ? words().edited : `/ ${cases}`;
    byId("undo", HTMLElement).hidden = !drawn || cases === 0;
    const { legendClick, legendZero, legendRim, legendIsolated, legendMine } = words();
    const legend = {
      "0@": legendClick,
      "0o": legendZero,
      "1o": legendRim,
      "21": legendIsolated,
      "*.": legendMine,
    };
    const order = ["0@", "0o", "1o", "21", "*."] as const;
    byId("legend", HTMLElement).replaceChildren(
      ...order.map((cell) => legendItem(cell, legend[cell])),
    );
    this.slider.max = String(this.shown?.clicks.length ?? 0);
    this.slider.value = this.slider.max;
    this.showStep(false);
    this.describe(
      drawn && this.cursor !== null && this.cursor < drawn.mines.length ? this.cursor : null,
    );
  }

  private showStep(points: boolean): void {
    if (!this.shown) return;
    const [{ picture, clicks }, step] = [this.shown, this.slider.valueAsNumber];
    const cell = points ? (clicks[step - 1] ?? null) : null;
    this.board.show(picture, step);
    if (points) this.board.point(cell);
    const place = cell === null ? "" : `: ${this.place(cell)}`;
    byId("step-text", HTMLElement).textContent = words().stepOf(step, clicks.length) + place;
  }

  private place(cell: number): string {
    const { width = 1, faces = "", touches = "" } = this.shown?.picture ?? {};
    const { legendMine, legendIsolated, legendZero, legendRim } = words();
    const role =
      faces[cell] === "*"
        ? legendMine
        : touches[cell] === "1"
          ? legendIsolated
          : faces[cell] === "0"
            ? legendZero
            : legendRim;
    return `${words().place(Math.floor(cell / width), cell % width)} · ${role}`;
  }

  private describe(cell: number | null): void {
    this.cursor = cell;
    byId("cell", HTMLElement).textContent = cell === null ? words().boardHelp : this.place(cell);
  }
}
