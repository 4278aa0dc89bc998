// How one cell looks. Shapes say all that the colours do, and the board is light in both themes.

import { make } from "./dom";
import type { Picture } from "./protocol";

/** For an opening's zeros and its rim: Okabe and Ito's colours, as in `explain --svg`. */
const COLOURS = [
  ["#56b4e9", "#c4e5f7"],
  ["#e69f00", "#f7dda6"],
  ["#009e73", "#a6ddce"],
  ["#cc79a7", "#edd0e0"],
  ["#f0e442", "#faf6bd"],
  ["#0072b2", "#9cc3de"],
];
const INK = "#1a1a1a";
const CLOSED = "#8d96a3";
const MINE = "#c9c9c9";
const WRONG = "#c4160c";
const LEAST_MARK_PIXELS = 5;

/** What has happened to a cell after `step` clicks. */
function touchOf(picture: Picture, cell: number, step: number): string | undefined {
  return (picture.steps?.[cell] ?? 0) > step ? "." : picture.touches[cell];
}

export function colourOf(picture: Picture, cell: number, step: number): string {
  const [touch, face] = [touchOf(picture, cell, step), picture.faces[cell]];
  if (touch === ".") return face === "*" ? MINE : CLOSED;
  if (touch === "1") return "#ffffff";
  return COLOURS[Number(picture.colours?.[cell] ?? 0)]?.[face === "0" ? 0 : 1] ?? CLOSED;
}

/** Where cells are too small for details, one that differs still gets a mark that can be seen. */
export function paintSmallMarks(
  pen: CanvasRenderingContext2D,
  { marks = "", width }: Picture,
  pixelsToCell: number,
): void {
  const side = Math.max(1, LEAST_MARK_PIXELS / pixelsToCell);
  const inset = (1 - side) / 2;
  pen.fillStyle = WRONG;
  for (let cell = marks.indexOf("!"); cell >= 0; cell = marks.indexOf("!", cell + 1))
    pen.fillRect((cell % width) + inset, Math.floor(cell / width) + inset, side, side);
}

/** Draws what stands on a cell, in the unit square at the pen's origin. */
export function paintDetails(
  pen: CanvasRenderingContext2D,
  picture: Picture,
  cell: number,
  step: number,
): void {
  const [touch, face = "0"] = [touchOf(picture, cell, step), picture.faces[cell]];
  const circle = (radius: number): void => {
    pen.beginPath();
    pen.arc(0.5, 0.5, radius, 0, 2 * Math.PI);
  };
  const line = (width: number, ...ends: [number, number, number, number]): void => {
    pen.lineWidth = width;
    pen.beginPath();
    pen.moveTo(ends[0], ends[1]);
    pen.lineTo(ends[2], ends[3]);
    pen.stroke();
  };
  pen.strokeStyle = "#0003";
  pen.lineWidth = 0.02;
  pen.strokeRect(0, 0, 1, 1);
  pen.strokeStyle = pen.fillStyle = INK;
  if (touch === "@" || touch === "1") {
    circle(0.36);
    pen.lineWidth = 0.045;
    pen.stroke();
  }
  if (face === "*") {
    circle(0.2);
    pen.fill();
    line(0.06, 0.2, 0.5, 0.8, 0.5);
    line(0.06, 0.5, 0.2, 0.5, 0.8);
  } else if (touch === "@") {
    circle(0.15);
    pen.fill();
  } else if (touch === ".") {
    line(0.03, 0.25, 0.75, 0.75, 0.25);
  } else {
    // Browsers have a least font size, so the text is drawn large and scaled down.
    pen.scale(0.01, 0.01);
    pen.font = "600 48px system-ui, sans-serif";
    pen.textAlign = "center";
    pen.fillText(face, 50, 67);
    pen.scale(100, 100);
  }

  const opening = (other: number): number =>
    "@o".includes(touchOf(picture, other, step) ?? ".") ? (picture.steps?.[other] ?? 0) : 0;
  if (cell % picture.width > 0 && opening(cell) !== opening(cell - 1)) line(0.06, 0, 0, 0, 1);
  if (cell >= picture.width && opening(cell) !== opening(cell - picture.width))
    line(0.06, 0, 0, 1, 0);
  if (picture.marks?.[cell] === "!") {
    pen.strokeStyle = pen.fillStyle = WRONG;
    pen.lineWidth = 0.08;
    pen.strokeRect(0.05, 0.05, 0.9, 0.9);
    pen.fill(new Path2D("M.62 .05H.95V.38z"));
  }
}

/** A line of a legend, for a cell given as its face, its touch and perhaps its mark. */
export function legendItem(
  [faces = "", touches = "", marks = ""]: string,
  meaning: string,
): HTMLElement {
  const canvas = Object.assign(make("canvas", ""), { width: 72, height: 72, ariaHidden: "true" });
  const [pen, picture] = [canvas.getContext("2d"), { width: 1, height: 1, faces, touches, marks }];
  if (pen) {
    pen.scale(72, 72);
    pen.fillStyle = colourOf(picture, 0, 0);
    pen.fillRect(0, 0, 1, 1);
    paintDetails(pen, picture, 0, 0);
  }
  return make("li", "", canvas, meaning);
}
