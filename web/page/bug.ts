// The third view: what a program printed, and what is wrong with it.

import { fill } from "./boxes";
import { inputOf, nameOf } from "./choices";
import { bytesOf, isEmpty, NOTHING } from "./content";
import { button, byId, make, onClick } from "./dom";
import { allDrawings } from "./drawn";
import { chosenEntry, type Entry, fillingFor, isStale } from "./entry";
import { describe, Field } from "./field";
import { betterHome } from "./misplaced";
import { go } from "./navigation";
import type { Review, Samples } from "./protocol";
import { reportParts } from "./report";
import { faultParts } from "./solve";
import { Solver } from "./solver";
import { redraw, watch } from "./watch";
import { isKorean, words } from "./words";

const MOST_MEGABYTES = 20;

export class BugView {
  private readonly area = byId("report", HTMLElement);
  /** Its own, so that a long search holds up no other view. */
  private readonly solver = new Solver();
  /** Of the chosen input's output, in English and Korean. */
  private reviews: [Review, Review] | null = null;
  private home: Entry | null = null;
  private isWorking = false;
  private failure: string | null = null;
  /** Whether the next verdict is to be brought into sight. */
  private isAwaited = false;

  readonly field: Field;

  /** `shared` is the solver of the other views, which no search holds up. */
  constructor(
    private readonly samples: Samples,
    shared: Solver,
  ) {
    this.field = new Field("output", shared, {
      mostMegabytes: MOST_MEGABYTES,
      example: samples.wrongOutput,
      place: () => chosenEntry().choice,
      onArrival: () => {
        this.isAwaited = true;
      },
    });
    onClick("example-output", () => {
      go("replaceState", { chosen: "probe" });
      this.field.showExample();
    });
    const judged = (): string => {
      const { choice, input, output, madeFor } = chosenEntry();
      return [choice, input.id, output.id, madeFor].join();
    };
    watch(
      () => [judged()],
      () => this.review(chosenEntry()),
    );
    watch(
      () => [
        this.reviews,
        this.home,
        this.isWorking,
        this.failure,
        judged(),
        allDrawings(),
        words(),
      ],
      () => this.draw(chosenEntry()),
    );
  }

  /** The verdict comes at once, and the mistake when it is found. */
  private async review(entry: Entry): Promise<void> {
    const { solver, samples } = this;
    solver.cancel();
    this.reviews = null;
    this.home = null;
    this.failure = null;
    this.isWorking = false;
    if (isEmpty(entry.output) || isStale(entry)) return;
    const input = bytesOf(inputOf(entry, samples));
    const output = bytesOf(entry.output);
    if (!input || !output) return;
    this.isWorking = true;
    try {
      const reviews = await solver.ask("review", input, output, false);
      const [report] = reviews;
      if ("code" in report && report.code !== "AC" && report.isCertain)
        this.home = await betterHome(entry, output, samples, solver);
      this.reviews = reviews;
      if ("code" in report && report.hasWrongBoard) {
        redraw();
        this.reviews = await solver.ask("review", input, output, true);
      }
    } catch (error) {
      this.failure = String(error);
    }
    this.isWorking = false;
    redraw();
  }

  private draw(entry: Entry): void {
    const review = this.reviews?.[isKorean() ? 1 : 0];
    const parts: HTMLElement[] = [];
    if (!review) {
      parts.push(make("h2", "", words().result), ...this.whyNoReview(entry));
    } else if ("noRun" in review) {
      parts.push(
        make("h2", "verdict undecided", words()[review.noRun]),
        make("pre", "", review.line),
      );
    } else if ("fault" in review) {
      parts.push(
        make("h2", "", words().badInput),
        make("pre", "problem", ...faultParts(review.fault)),
      );
    } else {
      parts.push(...reportParts(review, entry.kind === "second"));
      parts.splice(1, 0, make("p", "small", words().judgedAgainst(nameOf(entry))));
    }
    if (this.isWorking && review)
      parts.splice(2, 0, make("p", "working", make("progress", ""), words().seeking));
    if (review && this.home) parts.unshift(offerToMove(entry, this.home));
    this.area.replaceChildren(...parts);
    if (review && this.isAwaited) {
      this.isAwaited = false;
      parts[0]?.scrollIntoView({ block: "nearest" });
    }
  }

  private whyNoReview(entry: Entry): HTMLElement[] {
    const small = (text: string): HTMLElement[] => [make("p", "small", text)];
    const lost = [entry.output, entry.input].find((content) => bytesOf(content) === null)?.held;
    if (lost) return small(describe(lost));
    if (isStale(entry)) {
      const anyway = button(words().judgeAnyway, () =>
        fill("typed", fillingFor(entry.choice, entry.output)),
      );
      return [make("p", "", words().inputChanged), make("div", "row", anyway)];
    }
    if (this.failure !== null) return small(words().failed(this.failure));
    return small(this.isWorking ? words().judging : words().noOutput);
  }
}

function offerToMove(entry: Entry, home: Entry): HTMLElement {
  const move = button(words().moveOutput, () => {
    fill("replaced", fillingFor(home.choice, entry.output), fillingFor(entry.choice, NOTHING));
    go("replaceState", { chosen: home.choice });
  });
  move.id = "move-output";
  const fits = make("p", "", words().fitsOther(nameOf(home)));
  return make("div", "finding", fits, make("div", "row", move));
}
