// A report on an output, as elements.

import { BoardCanvas } from "./canvas";
import { contentOf } from "./content";
import { put, save } from "./database";
import { button, copy, make, prose, toast } from "./dom";
import { addBoards } from "./drawn";
import { asEarlier } from "./earlier";
import { boardOfInput, encode } from "./link";
import { go } from "./navigation";
import { legendItem } from "./paint";
import type { Game, Report, Smallest } from "./protocol";
import { words } from "./words";

/** The first is the verdict. */
export function reportParts(report: Report, isOfSecondTest: boolean): HTMLElement[] {
  const { code, isCertain, details, notes, diagnoses, smallest, untested } = report;
  const parts = [verdict(report)];
  parts.push(...notes.flatMap(noteParts));
  for (const { id, name, evidence, advice } of diagnoses) {
    // Here we have asked for the file to be read, so only its path can be at fault.
    const isOfPath = isOfSecondTest && id === "reads-file";
    parts.push(
      make(
        "div",
        "finding",
        make("h3", "", isOfPath ? words().wrongPath : words().likely(name)),
        make("p", "", ...prose(evidence)),
        make("p", "", ...prose(isOfPath ? words().wrongPathAdvice : advice)),
      ),
    );
  }
  if (smallest) {
    const { right, yours, answer, earlierCases } = smallest;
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
      button(words().copyAsInput, () => copyAsInput(smallest)),
    );
    parts.push(head);
    if (!yours && answer !== null)
      parts.push(make("p", "", words().yourAnswer(answer, right.clicks)));
    if (earlierCases.length > 0)
      parts.push(make("p", "", words().mayDependOn(earlierCases.join(", "))));
    parts.push(make("div", "pair", ...games), make("ul", "legend", ...legend));
  }
  if (details) parts.push(make("pre", "", details));
  if (code === "AC" || !isCertain)
    parts.push(...(isOfSecondTest ? [make("p", "", words().afterSecond)] : nextTest(untested)));
  return parts;
}

/** The lines that a note quotes are indented, and are shown as they are. */
function noteParts(note: string): HTMLElement[] {
  const [sentence = "", ...quoted] = note.split("\n  ");
  const paragraph = make("p", "", ...prose(sentence));
  return quoted.length > 0 ? [paragraph, make("pre", "", quoted.join("\n"))] : [paragraph];
}

function verdict({ code, isCertain, summary }: Report): HTMLElement {
  if (!isCertain) return make("h2", "verdict undecided", summary);
  return code === "AC"
    ? make("h2", "verdict right", `✓ ${code}: ${summary}`)
    : make("h2", "verdict", `✗ ${code}: ${summary}`);
}

/** It joins the inputs, so that its output has a box to go to. */
async function copyAsInput({ text, earlierCases }: Smallest): Promise<void> {
  const board = boardOfInput(text);
  const input = { place: "input", content: contentOf(text), madeFor: "", time: Date.now() };
  if (earlierCases.length > 0) save([put("text", asEarlier(input))]);
  else if (board) addBoards([encode(board)]);
  if ((await copy(text)) && earlierCases.length > 0) toast(words().copiedAsEarlier);
}

function nextTest(untested: string | null): HTMLElement[] {
  const take = button(words().takeSecond, () => {
    go("replaceState", { chosen: "second" });
    document.getElementById("download-input")?.focus();
  });
  take.className = "primary";
  const parts = [make("p", "small", words().secondHelp), make("div", "row", take)];
  return untested ? [make("p", "", untested), ...parts] : parts;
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
