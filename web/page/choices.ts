// The inputs that Find my bug offers: their names, their texts, and the choice among them.

import { byId, copy, download, make, onClick } from "./dom";
import { drawingName, smallPicture } from "./drawings";
import { type Content, contentOf, type Entry, FIXED_KINDS } from "./entry";
import { decode, inputOfBoard } from "./link";
import type { Samples } from "./protocol";
import { watch } from "./watch";
import { words } from "./words";
import { choiceOf, chosenEntry, go, work } from "./work";

const FILE_NAMES = { probe: "probe", second: "second", own: "input", drawing: "board" };

export function nameOf(entry: Entry): string {
  if (entry.kind === "drawing") return drawingName(entry);
  const { useProbe, useSecond, useOwn } = words();
  return { probe: useProbe, second: useSecond, own: useOwn }[entry.kind];
}

/** What a program is to be run on. */
export function inputOf({ kind, input }: Entry, samples: Samples): Content {
  if (kind === "own") return input;
  if (kind !== "drawing") return contentOf(samples[kind]);
  const board = decode(input.text);
  return contentOf(board ? inputOfBoard(board) : "");
}

export function offerChoices(samples: Samples): void {
  for (const kind of FIXED_KINDS)
    byId(`use-${kind}`, HTMLElement).onchange = () => go("replaceState", { chosen: kind });
  const text = (): string => inputOf(chosenEntry(), samples).text;
  onClick("copy-input", () => copy(text()));
  onClick("download-input", () => download(`${FILE_NAMES[chosenEntry().kind]}.txt`, text()));

  const boards = (): unknown[] => work().drawings.flatMap(({ id, input }) => [id, input]);
  watch(
    () => [words(), ...boards()],
    () => byId("drawing-choices", HTMLElement).replaceChildren(...work().drawings.map(choice)),
  );
  watch(() => [choiceOf(chosenEntry()), chosenEntry().input, words(), ...boards()], drawChosen);
}

function choice(drawing: Entry): HTMLElement {
  const radio = Object.assign(make("input", ""), {
    type: "radio",
    name: "bug-input",
    id: `use-${drawing.id}`,
    onchange: () => go("replaceState", { chosen: drawing.id }),
  });
  return make("label", "row", radio, smallPicture(drawing), drawingName(drawing));
}

function drawChosen(): void {
  const entry = chosenEntry();
  byId(`use-${choiceOf(entry)}`, HTMLInputElement).checked = true;
  byId("input-buttons", HTMLElement).hidden = entry.input.held !== null;
  byId("run-help", HTMLElement).textContent =
    entry.kind === "second" ? words().runSecondHelp : words().runHelp;
  byId("output-owner", HTMLElement).textContent = words().outputFor(nameOf(entry));
}
