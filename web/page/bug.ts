// The third view: what a program printed, and what is wrong with it.

import { BoardCanvas } from "./canvas";
import { button, byId, copy, download, make, onClick, recall, remember } from "./dom";
import { Field } from "./field";
import { legendItem } from "./paint";
import type { Game, Report, Samples } from "./protocol";
import { ask, refresher } from "./solver";
import { isKorean, words } from "./words";

const MOST_MEGABYTES = 20;

export class BugView {
  private readonly area = byId("report", HTMLElement);
  readonly refresh = refresher(this.area, () => this.review());
  private readonly field = new Field("output", MOST_MEGABYTES, byId("bug", HTMLElement));
  private readonly useProbe = byId("use-probe", HTMLInputElement);

  constructor(private readonly samples: Samples) {
    const useOwn = byId("use-own", HTMLInputElement);
    useOwn.checked = recall("ownInput") === "true";
    this.field.onChange =
      useOwn.onchange =
      this.useProbe.onchange =
        () => {
          remember("ownInput", String(useOwn.checked));
          this.refresh();
        };
    onClick("copy-probe", () => copy(samples.probe));
    onClick("download-probe", () => download("probe.txt", samples.probe));
    onClick("example-output", () => {
      this.useProbe.checked = true;
      this.field.set(samples.wrongOutput);
    });
  }

  private async review(): Promise<void> {
    byId("probe-buttons", HTMLElement).hidden = !this.useProbe.checked;
    const output = this.field.content;
    if (output.size === 0) {
      this.area.replaceChildren(
        make("h2", "", words().result),
        make("p", "small", words().noOutput),
      );
      return;
    }
    const report = await ask("review", this.useProbe.checked, output, isKorean());
    this.area.replaceChildren(
      ...("fault" in report
        ? [make("h2", "", words().badInput), make("pre", "problem", report.fault)]
        : this.parts(report)),
    );
  }

  private parts({
    code,
    summary,
    details,
    notes,
    diagnoses,
    smallest,
    untested,
  }: Report): HTMLElement[] {
    const isRight = code === "AC";
    const parts: HTMLElement[] = [
      make(
        "h2",
        isRight ? "verdict right" : "verdict",
        `${isRight ? "✓" : "✗"} ${code}: ${summary}`,
      ),
    ];
    parts.push(...notes.map((note) => make("p", "", note)));
    for (const { name, evidence, advice } of diagnoses) {
      parts.push(
        make(
          "div",
          "finding",
          make("h3", "", words().likely(name)),
          make("p", "", evidence),
          make("p", "", advice),
        ),
      );
    }
    if (smallest) {
      const { right, yours, text } = smallest;
      const games = [
        figure(words().shouldOpen, right),
        ...(yours ? [figure(words().yoursOpens, yours)] : []),
      ];
      const { legendClick, legendOpened, legendAlone, legendClosed, legendDiffers } = words();
      const legend = [
        legendItem("0@", legendClick),
        legendItem("1o", legendOpened),
        legendItem("11", legendAlone),
      ];
      if (yours) legend.push(legendItem("1.", legendClosed), legendItem("0o!", legendDiffers));
      const head = make(
        "div",
        "head",
        make("h2", "", words().smallest(smallest.case)),
        button(words().copyAsInput, () => copy(text)),
      );
      parts.push(head, make("div", "pair", ...games), make("ul", "legend", ...legend));
    }
    if (details) parts.push(make("pre", "", details));
    if (isRight && untested) {
      const large = button(words().downloadLarge, () => download("large.txt", this.samples.large));
      parts.push(
        make("p", "", untested),
        make("p", "small", words().largeHelp),
        make("div", "row", large),
      );
    }
    return parts;
  }
}

function figure(title: string, { picture, clicks }: Game): HTMLElement {
  const caption = `${title}: ${clicks}`;
  const canvas = Object.assign(make("canvas", ""), {
    tabIndex: 0,
    role: "img",
    ariaLabel: caption,
  });
  new BoardCanvas(canvas).show(picture);
  return make("figure", "", make("figcaption", "", caption), canvas);
}
