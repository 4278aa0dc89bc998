// The inputs that Find my bug offers: their names, their texts, and the choice among them.

import { bytesOf, type Content, contentOf } from "./content";
import type { Drawing } from "./database";
import { byId, copy, download, make, onClick } from "./dom";
import { drawingName, smallPicture } from "./drawings";
import { allDrawings } from "./drawn";
import { chosenEntry, type Entry, FIXED_KINDS } from "./entry";
import { decode, inputOfBoard } from "./link";
import { go } from "./navigation";
import type { Samples } from "./protocol";
import type { Solver } from "./solver";
import { watch } from "./watch";
import { words } from "./words";

const FILE_NAMES = { probe: "probe", second: "second", own: "input", drawing: "board" };

export function nameOf(entry: Entry): string {
  const drawing = allDrawings().find(({ id }) => id === entry.choice);
  if (drawing) return drawingName(drawing);
  const { useProbe, useSecond, useOwn } = words();
  return { probe: useProbe, second: useSecond, own: useOwn, drawing: "" }[entry.kind];
}

/** What a program is to be run on. */
export function inputOf({ kind, input }: Entry, samples: Samples): Content {
  if (kind === "own") return input;
  if (kind !== "drawing") return contentOf(samples[kind]);
  const board = decode(input.text);
  return contentOf(board ? inputOfBoard(board) : "");
}

export function offerChoices(samples: Samples, solver: Solver): void {
  for (const kind of FIXED_KINDS)
    byId(`use-${kind}`, HTMLElement).onchange = () => go("replaceState", { chosen: kind });
  // A program reads only the judge's form, whatever form the input was pasted in.
  const text = async (): Promise<string> => {
    const input = inputOf(chosenEntry(), samples);
    if (chosenEntry().kind !== "own") return input.text;
    const bytes = bytesOf(input) ?? new Blob();
    return (await solver.ask("clean", bytes)) ?? bytes.text();
  };
  onClick("copy-input", async () => copy(await text()));
  onClick("download-input", async () =>
    download(`${FILE_NAMES[chosenEntry().kind]}.txt`, await text()),
  );

  watch(
    () => [words(), allDrawings()],
    () => byId("drawing-choices", HTMLElement).replaceChildren(...allDrawings().map(choice)),
  );
  watch(() => [chosenEntry().choice, words(), allDrawings()], drawChosen);
}

function choice(drawing: Drawing): HTMLElement {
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
  byId(`use-${entry.choice}`, HTMLInputElement).checked = true;
  byId("run-help", HTMLElement).textContent =
    entry.kind === "second" ? words().runSecondHelp : words().runHelp;
  byId("output-owner", HTMLElement).textContent = words().outputFor(nameOf(entry));
}
