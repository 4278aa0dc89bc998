// The list of drawings in See why, and the small picture of each.

import { button, byId, make, onClick } from "./dom";
import type { Content, Entry } from "./entry";
import { decode } from "./link";
import { watch } from "./watch";
import { words } from "./words";
import { deleteDrawing, go, undelete, work } from "./work";

const INK = 0x1a1a1aff;
const PAPER = 0xc4e5f7ff;

/** A board may have a million cells, so each is decoded once. */
const images = new WeakMap<Content, ImageData>();

function imageOf({ input }: Entry): ImageData {
  const known = images.get(input);
  if (known) return known;
  const { width, mines } = decode(input.text) ?? { width: 1, mines: new Uint8Array(1) };
  const image = new ImageData(width, mines.length / width);
  const pixels = new DataView(image.data.buffer);
  mines.forEach((isMine, cell) => {
    pixels.setUint32(4 * cell, isMine ? INK : PAPER);
  });
  images.set(input, image);
  return image;
}

export function smallPicture(drawing: Entry): HTMLElement {
  const image = imageOf(drawing);
  const { width, height } = image;
  const canvas = Object.assign(make("canvas", "picture"), { width, height, ariaHidden: "true" });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

export function drawingName(drawing: Entry): string {
  const { width, height } = imageOf(drawing);
  const number = work().drawings.findIndex(({ id }) => id === drawing.id) + 1;
  return words().drawingName(number, height, width);
}

export function listDrawings(): void {
  onClick("undelete", undelete);
  watch(() => [work().drawings, work().view.drawing, work().deleted, words()], draw);
}

function draw(): void {
  const { drawings, deleted } = work();
  const list = byId("drawings", HTMLElement);
  const focused = [...list.querySelectorAll("button")].findIndex((it) => it.matches(":focus"));
  list.replaceChildren(...drawings.map(row));
  list.querySelectorAll("button")[focused]?.focus();
  byId("drawings-title", HTMLElement).hidden = drawings.length === 0;
  byId("undelete", HTMLElement).hidden = deleted === null;
}

function row(drawing: Entry): HTMLElement {
  const name = drawingName(drawing);
  const show = button(name, () => go("pushState", { drawing: drawing.id }));
  show.prepend(smallPicture(drawing));
  show.ariaCurrent = String(drawing.id === work().view.drawing);
  const remove = button(words().delete, () => deleteDrawing(drawing.id));
  remove.ariaLabel = `${words().delete}: ${name}`;
  return make("li", "drawing", show, remove);
}
