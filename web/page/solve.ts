// The first view: input in, answers out.

import { button, byId, copy, download, make, onClick } from "./dom";
import { Field } from "./field";
import type { Solved } from "./protocol";
import { ask, refresher } from "./solver";
import { isKorean, words } from "./words";

const MOST_MEGABYTES = 100;
const MOST_LISTED = 200;

export class SolveView {
  readonly field = new Field("input", MOST_MEGABYTES, byId("solve", HTMLElement));
  readonly refresh = refresher(byId("answers", HTMLElement), () => this.solve());
  onSolved: (cases: number) => void = () => {};
  onPick: (number: number) => void = () => {};
  private solved: Solved = { answers: "", cases: 0, fault: null, notes: [] };
  private readonly fault = byId("fault", HTMLElement);

  constructor() {
    onClick("copy-answers", () => copy(this.solved.answers));
    onClick("download-answers", () => download("output.txt", this.solved.answers));
    this.fault.querySelector("button")?.addEventListener("click", () => this.goToFault());
  }

  private async solve(): Promise<void> {
    const input = this.field.content;
    this.solved = await ask("solve", input, isKorean());
    const { answers, cases, fault, notes } = this.solved;
    const item = (line: string, index: number): HTMLElement => {
      const pick = button(line, () => this.onPick(index + 1));
      pick.append(make("small", "", words().seeWhy));
      return make("li", "", pick);
    };
    byId("answers", HTMLElement).replaceChildren(
      ...answers.split("\n", Math.min(cases, MOST_LISTED)).map(item),
    );
    const more = cases > MOST_LISTED ? [words().moreAnswers(cases - MOST_LISTED)] : [];
    byId("solve-notes", HTMLElement).textContent = input.size
      ? [...more, ...notes].join("\n")
      : words().noInput;
    for (const id of ["copy-answers", "download-answers"])
      byId(id, HTMLButtonElement).disabled = cases === 0;

    this.fault.hidden = !fault || input.size === 0;
    // The excerpt and its caret are indented, and must not be wrapped.
    const parts = fault?.text.split(/\n( {2}.*\n {2}.*)\n?/) ?? [];
    this.fault.firstElementChild?.replaceChildren(
      ...parts.map((part, index) => (index === 1 ? make("span", "", part) : part)),
    );
    this.fault.lastElementChild?.toggleAttribute("hidden", this.field.box.hidden);
    this.onSolved(cases);
  }

  private goToFault(): void {
    const [{ box }, { line = 1, column = 1 }] = [this.field, this.solved.fault ?? {}];
    const lines = box.value.split("\n", line);
    const before = [...(lines[line - 1] ?? "")].slice(0, column - 1).join("");
    const start = lines
      .slice(0, line - 1)
      .reduce((length, text) => length + text.length + 1, before.length);
    box.focus();
    box.setSelectionRange(start, start + 1);
    box.scrollTop = (line - 3) * Number.parseFloat(getComputedStyle(box).lineHeight);
  }
}
