// The lesson: a BFS on a small board, one pop at a time.

import { byId, make, onClick } from "./dom";
import type { Lesson } from "./protocol";
import { words } from "./words";

/** What is seen after one step. Cells are indexes. */
interface Frame {
  says: string;
  cell: number | null;
  queue: number[];
  marked: Set<number>;
  clicked: number[];
}

function nameOf(cell: number, { width }: Lesson): string {
  return `(${Math.floor(cell / width)},${cell % width})`;
}

function framesOf(lesson: Lesson): Frame[] {
  const frames: Frame[] = [];
  const marked = new Set<number>();
  const clicked: number[] = [];
  const add = (says: string, cell: number | null, queue: number[]): void => {
    for (const pushed of queue) marked.add(pushed);
    frames.push({ says, cell, queue, marked: new Set(marked), clicked: [...clicked] });
  };
  add(words().lessonStart, null, []);
  for (const pops of lesson.openings) {
    const start = pops[0]?.cell ?? 0;
    clicked.push(start);
    add(words().lessonClick(clicked.length, nameOf(start, lesson)), start, [start]);
    for (const { cell, queue } of pops) {
      const name = nameOf(cell, lesson);
      const pushed = queue.filter((next) => !marked.has(next)).length;
      const isZero = lesson.faces[cell] === "0";
      add(isZero ? words().lessonZero(name, pushed) : words().lessonNumber(name), cell, queue);
    }
  }
  clicked.push(...lesson.left);
  add(`${words().lessonEnd(lesson.left.length)} ${lesson.sum}`, null, []);
  return frames;
}

/** The numbers of rows and columns are headings, and so have no box. */
function tableOf({ width, faces }: Lesson, frame: Frame): HTMLElement[] {
  const indexes = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
  const heading = (number: number): HTMLElement => make("th", "", String(number));
  const cellAt = (cell: number): HTMLElement => {
    const element = make("td", "", faces[cell] ?? "");
    element.classList.toggle("marked", frame.marked.has(cell));
    element.classList.toggle("queued", frame.queue.includes(cell));
    element.classList.toggle("clicked", frame.clicked.includes(cell));
    element.classList.toggle("current", frame.cell === cell);
    return element;
  };
  const row = (number: number): HTMLElement =>
    make("tr", "", heading(number), ...indexes(width).map((col) => cellAt(number * width + col)));
  const top = make("tr", "", make("th", ""), ...indexes(width).map(heading));
  return [top, ...indexes(faces.length / width).map(row)];
}

export class LessonView {
  private lesson: Lesson | null = null;
  private frames: Frame[] = [];
  private at = 0;

  constructor() {
    onClick("lesson-back", () => this.goTo(this.at - 1));
    onClick("lesson-next", () => this.goTo(this.at + 1));
    onClick("lesson-again", () => this.goTo(0));
  }

  /** It starts again only for another board. */
  show(lesson: Lesson): void {
    const isSame = lesson.faces === this.lesson?.faces && lesson.width === this.lesson.width;
    this.lesson = lesson;
    this.frames = framesOf(lesson);
    const rules = words().lessonRules.map((rule) => make("li", "", rule));
    byId("lesson-rules", HTMLElement).replaceChildren(...rules);
    this.goTo(isSame ? this.at : 0);
  }

  private goTo(at: number): void {
    const [lesson, frame] = [this.lesson, this.frames[at]];
    if (!lesson || !frame) return;
    this.at = at;
    byId("lesson-board", HTMLElement).replaceChildren(...tableOf(lesson, frame));
    byId("lesson-says", HTMLElement).textContent = frame.says;
    const queue = frame.queue.map((cell) => nameOf(cell, lesson)).join(" ");
    byId("lesson-queue", HTMLElement).textContent = words().lessonQueue(queue);
    byId("lesson-count", HTMLElement).textContent = `${at} / ${this.frames.length - 1}`;
    byId("lesson-back", HTMLButtonElement).disabled = at === 0;
    byId("lesson-next", HTMLButtonElement).disabled = at === this.frames.length - 1;
  }
}
