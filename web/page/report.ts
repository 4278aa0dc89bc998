// A report on an output, as elements.

import { BoardCanvas } from "./canvas";
import { button, copy, download, make, prose } from "./dom";
import { legendItem } from "./paint";
import type { Game, Report } from "./protocol";
import { words } from "./words";
import { handOut } from "./work";

/** The first is the verdict. */
export function reportParts(report: Report, largeInput: string): HTMLElement[] {
  const { code, summary, details, notes, diagnoses, smallest, untested } = report;
  const isRight = code === "AC";
  const parts: HTMLElement[] = [
    make("h2", isRight ? "verdict right" : "verdict", `${isRight ? "✓" : "✗"} ${code}: ${summary}`),
  ];
  parts.push(...notes.map((note) => make("p", "", ...prose(note))));
  for (const { name, evidence, advice } of diagnoses) {
    parts.push(
      make(
        "div",
        "finding",
        make("h3", "", words().likely(name)),
        make("p", "", ...prose(evidence)),
        make("p", "", ...prose(advice)),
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
      button(words().copyAsInput, () => {
        copy(text);
        handOut("board", text);
      }),
    );
    parts.push(head, make("div", "pair", ...games), make("ul", "legend", ...legend));
  }
  if (details) parts.push(make("pre", "", details));
  if (isRight && untested) {
    const large = button(words().downloadLarge, () => {
      download("large.txt", largeInput);
      handOut("large");
    });
    parts.push(
      make("p", "", untested),
      make("p", "small", words().largeHelp),
      make("div", "row", large),
    );
  }
  return parts;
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
