// The third view: what a program printed, and what is wrong with it.

import { byId, copy, download, make, onClick } from "./dom";
import { describe, Field } from "./field";
import type { Review, Samples } from "./protocol";
import { reportParts } from "./report";
import { faultParts } from "./solve";
import { Solver } from "./solver";
import { isKorean, words } from "./words";
import {
  bytesOf,
  type Content,
  handOut,
  judge,
  redraw,
  SOURCES,
  type Source,
  watch,
  work,
} from "./work";

const MOST_MEGABYTES = 20;

export class BugView {
  private readonly area = byId("report", HTMLElement);
  /** Its own, so that a long search holds up no other view. */
  private readonly solver = new Solver();
  /** Of the present output and input, in English and Korean. */
  private reviews: [Review, Review] | null = null;
  private isWorking = false;
  private failure: string | null = null;

  constructor(private readonly samples: Samples) {
    const field = new Field(
      "output",
      MOST_MEGABYTES,
      samples.wrongOutput,
      byId("bug", HTMLElement),
    );
    for (const source of SOURCES) byId(`use-${source}`, HTMLElement).onclick = () => judge(source);
    onClick("copy-probe", () => {
      copy(samples.probe);
      handOut("probe");
    });
    onClick("download-probe", () => {
      download("probe.txt", samples.probe);
      handOut("probe");
    });
    onClick("example-output", () => {
      handOut("probe");
      field.showExample();
    });
    const inputs = {
      probe: () => null,
      large: () => null,
      own: () => work().input,
      board: () => work().handedBoard,
    };
    watch(
      () => [work().output, work().judged, inputs[work().judged]()],
      () => this.review(),
    );
    watch(() => [work().judged, work().handedOut, work().handedBoard, words()], drawSources);
    watch(
      () => [this.reviews, this.isWorking, this.failure, work().output, this.input.held, words()],
      () => this.draw(),
    );
  }

  private get input(): Content {
    const { judged, input, handedBoard } = work();
    if (judged === "own") return input;
    const text = judged === "board" ? (handedBoard ?? "") : this.samples[judged];
    return { text, held: null, before: null };
  }

  /** The verdict comes at once, and the mistake when it is found. */
  private async review(): Promise<void> {
    const input = bytesOf(this.input);
    const output = bytesOf(work().output);
    this.solver.cancel();
    this.reviews = null;
    this.failure = null;
    this.isWorking = Boolean(input && output?.size);
    if (!input || !output?.size) return;
    try {
      this.reviews = await this.solver.ask("review", input, output, false);
      if ("hasWrongBoard" in this.reviews[0] && this.reviews[0].hasWrongBoard) {
        redraw();
        this.reviews = await this.solver.ask("review", input, output, true);
      }
    } catch (error) {
      this.failure = String(error);
    }
    this.isWorking = false;
    redraw();
  }

  private draw(): void {
    const review = this.reviews?.[isKorean() ? 1 : 0];
    const parts: HTMLElement[] = [];
    if (!review) {
      parts.push(make("h2", "", words().result), make("p", "small", this.whyNoReview()));
    } else if ("fault" in review) {
      parts.push(
        make("h2", "", words().badInput),
        make("pre", "problem", ...faultParts(review.fault)),
      );
    } else {
      parts.push(...reportParts(review, this.samples.large));
      parts.splice(1, 0, make("p", "small", words().judgedAgainst(nameOf(work().judged))));
    }
    if (this.isWorking && review)
      parts.splice(2, 0, make("p", "working", make("progress", ""), words().seeking));
    this.area.replaceChildren(...parts);
  }

  private whyNoReview(): string {
    const lost = [work().output, this.input].find((content) => bytesOf(content) === null)?.held;
    if (lost) return describe(lost);
    if (this.failure !== null) return words().failed(this.failure);
    return this.isWorking ? words().judging : words().noOutput;
  }
}

function nameOf(source: Source): string {
  const { useProbe, useOwn, useLarge, useBoard } = words();
  return { probe: useProbe, own: useOwn, large: useLarge, board: useBoard }[source];
}

function drawSources(): void {
  const { judged, handedOut, handedBoard } = work();
  byId(`use-${judged}`, HTMLInputElement).checked = true;
  byId("large-choice", HTMLElement).hidden = judged !== "large" && handedOut !== "large";
  byId("board-choice", HTMLElement).hidden = handedBoard === null;
  byId("probe-buttons", HTMLElement).hidden = judged === "own";
  byId("next-source", HTMLElement).textContent =
    handedOut === judged ? "" : words().nextAgainst(nameOf(handedOut));
}
