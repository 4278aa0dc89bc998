// The numbers of rows and columns, beside a board.

/** The pixels that they take, at the left and at the top. */
export const RULER = 24;
/** It can be read on a light and on a dark page. */
const INK = "#737d8a";
const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200];

/** The cells along one side, and the part of them that is in sight. */
export interface Span {
  first: number;
  last: number;
  count: number;
}

/** `scale` is the pixels to a cell. */
export function paintRulers(
  pen: CanvasRenderingContext2D,
  scale: number,
  cols: Span,
  rows: Span,
): void {
  const stride = STRIDES.find((cells) => cells * scale >= RULER) ?? 500;
  const pixel = (span: Span, place: number): number => RULER + (place - span.first) * scale;
  const edge = (span: Span): number => Math.max(RULER, pixel(span, 0)) - RULER / 2;
  const marks = (span: Span): number[] =>
    Array.from({ length: Math.ceil(span.count / stride) }, (_, index) => index * stride).filter(
      (cell) => cell + 0.5 >= span.first && cell + 0.5 <= span.last,
    );
  pen.font = "11px system-ui, sans-serif";
  pen.fillStyle = INK;
  pen.textAlign = "center";
  // A number at the far end moves in, so that it stays whole.
  for (const col of marks(cols)) {
    const farthest = pixel(cols, cols.last) - pen.measureText(String(col)).width / 2 - 1;
    pen.fillText(String(col), Math.min(pixel(cols, col + 0.5), farthest), edge(rows) + 6);
  }
  for (const row of marks(rows)) {
    const lowest = pixel(rows, rows.last) - 1;
    pen.fillText(String(row), edge(cols), Math.min(pixel(rows, row + 0.5) + 4, lowest));
  }
}
