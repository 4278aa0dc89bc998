// The list of drawings in See why, the small picture of each, and the file that holds them all.

import type { Drawing } from "./database";
import { button, byId, download, make, onClick, onFile, toast } from "./dom";
import { addBoards, allDrawings, keepDrawings, removeDrawing } from "./drawn";
import { shownDrawing } from "./editing";
import { decode, wholeFragment } from "./link";
import { go, view } from "./navigation";
import { watch } from "./watch";
import { words } from "./words";

/** The first line of a file of drawings. Each other line is a link's fragment. */
const FILE_TITLE = "popping-solver drawings 1";
const MOST_FILE_BYTES = 100_000_000;

const INK = 0x1a1a1aff;
const PAPER = 0xc4e5f7ff;

/** A board may have a million cells, so each is decoded once. */
const images = new WeakMap<Drawing, ImageData>();

function imageOf(drawing: Drawing): ImageData {
  const known = images.get(drawing);
  if (known) return known;
  const { width, mines } = decode(drawing.board) ?? { width: 1, mines: new Uint8Array(1) };
  const image = new ImageData(width, mines.length / width);
  const pixels = new DataView(image.data.buffer);
  mines.forEach((isMine, cell) => {
    pixels.setUint32(4 * cell, isMine ? INK : PAPER);
  });
  images.set(drawing, image);
  return image;
}

export function smallPicture(drawing: Drawing): HTMLElement {
  const image = imageOf(drawing);
  const { width, height } = image;
  const canvas = Object.assign(make("canvas", "picture"), { width, height, ariaHidden: "true" });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

export function drawingName(drawing: Drawing): string {
  const { width, height } = imageOf(drawing);
  const number = allDrawings().findIndex(({ id }) => id === drawing.id) + 1;
  return words().drawingName(number, height, width);
}

/** On a narrow screen, the list is far below the board. */
export function revealBoard(): void {
  byId("sum", HTMLElement).parentElement?.parentElement?.scrollIntoView({ block: "nearest" });
}

export const holdsDrawings = async (file: Blob): Promise<boolean> =>
  (await file
    .slice(0, FILE_TITLE.length)
    .text()
    .catch(() => "")) === FILE_TITLE;

/** They join the list, and replace nothing. */
export async function loadDrawings(file: Blob): Promise<void> {
  const text = file.size > MOST_FILE_BYTES ? "" : await file.text().catch(() => "");
  const lines = text.split("\n").filter((line) => line.startsWith("#b="));
  const boards = lines.flatMap((line) => wholeFragment(line) ?? []);
  addBoards(boards);
  toast(words().drawingsLoaded(boards.length, lines.length - boards.length));
}

export function listDrawings(): void {
  onClick("save-drawings", () => {
    const lines = [FILE_TITLE, ...allDrawings().map(({ board }) => board), ""];
    download("drawings.txt", lines.join("\n"));
  });
  onFile("drawings", loadDrawings);
  watch(() => [allDrawings(), shownDrawing(), words()], draw);
}

function draw(): void {
  const list = byId("drawings", HTMLElement);
  const focused = [...list.querySelectorAll("button")].findIndex((it) => it.matches(":focus"));
  list.replaceChildren(...allDrawings().map(row));
  list.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
  byId("save-drawings", HTMLElement).hidden = allDrawings().length === 0;
}

const SECONDS_TO_UNDO = 20;

function deleteDrawing(drawing: Drawing): void {
  const [name, wasShown] = [drawingName(drawing), drawing === shownDrawing()];
  removeDrawing(drawing);
  go("replaceState", wasShown ? { board: null } : {});
  const undo = button(words().undo, () => {
    keepDrawings(drawing);
    const isInSight = wasShown && view().tab === "why";
    go("replaceState", isInSight ? { board: drawing.board, drawing: drawing.id } : {});
    toast("");
  });
  toast(words().deleted(name), SECONDS_TO_UNDO, undo);
}

const DOUBLE_CLICK_MS = 500;
let lastDeletion = { id: "", time: Number.NEGATIVE_INFINITY };

function row(drawing: Drawing): HTMLElement {
  const name = drawingName(drawing);
  const show = button(name, () => {
    go("pushState", { board: drawing.board, drawing: drawing.id });
    revealBoard();
  });
  show.prepend(smallPicture(drawing));
  show.ariaCurrent = String(drawing === shownDrawing());
  const remove = button(words().delete, ({ detail, timeStamp }) => {
    // After the first click of a double click, the next row has moved under the pointer.
    const isQuick = detail > 0 && timeStamp - lastDeletion.time < DOUBLE_CLICK_MS;
    if ((isQuick || detail > 1) && drawing.id !== lastDeletion.id) return;
    lastDeletion = { id: drawing.id, time: timeStamp };
    deleteDrawing(drawing);
  });
  remove.ariaLabel = `${words().delete}: ${name}`;
  return make("li", "drawing", show, remove);
}
