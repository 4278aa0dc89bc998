// A board that can be panned and zoomed, by pointer or by keyboard.

import { colourOf, paintDetails, paintSmallMarks } from "./paint";
import type { Picture } from "./protocol";
import { paintRulers, RULER } from "./rulers";

/** Below this many pixels to a cell, only colours are drawn, from one small image. */
const DETAILED = 14;
const LARGEST = 72;
/** What a click on cells that are too small to see zooms to. */
const COMFORTABLE = 28;
/** A pointer that moves further than this is dragging, not clicking. A finger slips more. */
const DRAG_PIXELS = { mouse: 5, finger: 14 };
/** The longest that systems allow, by default, between the two halves of a double click. */
const DOUBLE_CLICK_MS = 500;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

/** Counted from the corner between the rulers. */
const pixelOf = (event: MouseEvent): [number, number] => [
  event.offsetX - RULER,
  event.offsetY - RULER,
];

export class BoardCanvas {
  onToggle: (cell: number) => void = () => {};
  onCursor: () => void = () => {};
  /** The cell in the ring: the last that was clicked, stepped to or reached by key. */
  cursor: number | null = null;
  private picture: Picture = { width: 1, height: 1, faces: "0", touches: "." };
  private step = Number.POSITIVE_INFINITY;
  private readonly overview = document.createElement("canvas");
  /** How many times larger than fits, and the place on the board that is in the middle. */
  private view = { zoom: 1, x: 0.5, y: 0.5 };
  private readonly pointers = new Map<number, [number, number]>();
  /** Where the pointer went down, for as long as it may be a click. */
  private pressed: [number, number] | null = null;
  /** The last click that zoomed. */
  private zoomed = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY };
  private frame = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    new ResizeObserver(() => this.redraw()).observe(canvas);
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.pressed = this.pointers.size > 0 ? null : pixelOf(event);
      this.pointers.set(event.pointerId, pixelOf(event));
    };
    canvas.onpointermove = (event) => this.drag(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => {
      const isRelease = this.pointers.delete(event.pointerId) && event.type === "pointerup";
      if (isRelease && event.button === 0 && this.pressed) this.click(...this.pressed);
      this.pressed = null;
    };
    canvas.addEventListener("wheel", (event) => this.scroll(event), { passive: false });
    canvas.onkeydown = (event) => this.press(event);
  }

  /** The view stays where it is for as long as the board keeps its size. */
  show(picture: Picture, step = Number.POSITIVE_INFINITY): void {
    const { width, height } = picture;
    const isNewShape = width !== this.picture.width || height !== this.picture.height;
    [this.picture, this.step] = [picture, step];
    if (isNewShape) {
      this.cursor = null;
      this.fit();
    }
    const image = new ImageData(width, height);
    const pixels = new DataView(image.data.buffer);
    for (let cell = 0; cell < width * height; cell++) {
      pixels.setUint32(
        4 * cell,
        Number.parseInt(colourOf(picture, cell, step).slice(1), 16) * 256 + 255,
      );
    }
    Object.assign(this.overview, { width, height }).getContext("2d")?.putImageData(image, 0, 0);
    this.redraw();
  }

  fit(): void {
    this.view = { zoom: 1, x: this.picture.width / 2, y: this.picture.height / 2 };
    this.redraw();
  }

  /** Keeps the place under the given pixel where it is. Without one, it goes to the cursor. */
  zoom(factor: number, pixel?: [number, number]): void {
    const [x, y] = pixel ?? [this.area.width / 2, this.area.height / 2];
    const [oldX, oldY] = this.placeAt(x, y);
    this.view.zoom = clamp(this.view.zoom * factor, 1, (this.view.zoom * LARGEST) / this.scale);
    const [newX, newY] = this.placeAt(x, y);
    if (pixel || this.cursor === null) {
      this.pan(oldX - newX, oldY - newY);
    } else {
      const [cursorX, cursorY] = this.middleOf(this.cursor);
      this.pan(cursorX - newX, cursorY - newY);
    }
  }

  /** Puts the cursor on a cell, and brings it into sight. */
  point(cell: number | null): void {
    this.cursor = cell;
    if (cell !== null) {
      const [x, y] = this.middleOf(cell);
      const reach = Math.min(this.area.width, this.area.height) / this.scale / 2 - 1;
      this.pan(
        clamp(this.view.x, x - reach, x + reach) - this.view.x,
        clamp(this.view.y, y - reach, y + reach) - this.view.y,
      );
    }
    this.redraw();
  }

  private middleOf(cell: number): [number, number] {
    return [(cell % this.picture.width) + 0.5, Math.floor(cell / this.picture.width) + 0.5];
  }

  /** The pixels that the rulers leave. */
  private get area(): { width: number; height: number } {
    return { width: this.canvas.clientWidth - RULER, height: this.canvas.clientHeight - RULER };
  }

  private click(x: number, y: number): void {
    const [col = -1, row = -1] = this.placeAt(x, y).map(Math.floor);
    const { width, height } = this.picture;
    if (Math.min(x, y, col, row) < 0 || col >= width || row >= height) return;
    const isNear = Math.hypot(x - this.zoomed.x, y - this.zoomed.y) < DRAG_PIXELS.finger;
    if (isNear && performance.now() - this.zoomed.time < DOUBLE_CLICK_MS) return;
    if (this.scale < DETAILED) this.zoomed = { x, y, time: performance.now() };
    this.cursor = row * width + col;
    this.activate(this.cursor, [x, y]);
  }

  /** A mine is never placed where it could not be seen. */
  private activate(cell: number, pixel?: [number, number]): void {
    if (this.scale < DETAILED) this.zoom(COMFORTABLE / this.scale, pixel);
    else this.onToggle(cell);
    this.onCursor();
    this.redraw();
  }

  /** Pixels to a cell. */
  private get scale(): number {
    const { width, height } = this.area;
    return (
      this.view.zoom *
      clamp(Math.min(width / this.picture.width, height / this.picture.height), 0.01, LARGEST)
    );
  }

  private placeAt(x: number, y: number): [number, number] {
    const { width, height } = this.area;
    return [
      this.view.x + (x - width / 2) / this.scale,
      this.view.y + (y - height / 2) / this.scale,
    ];
  }

  private pan(right: number, down: number): void {
    const within = (middle: number, cells: number, pixels: number): number => {
      const half = Math.min(cells, pixels / this.scale) / 2;
      return clamp(middle, half, cells - half);
    };
    this.view.x = within(this.view.x + right, this.picture.width, this.area.width);
    this.view.y = within(this.view.y + down, this.picture.height, this.area.height);
    this.redraw();
  }

  private drag(event: PointerEvent): void {
    const [x, y] = pixelOf(event);
    const old = this.pointers.get(event.pointerId);
    if (!old) return;
    const slack = event.pointerType === "mouse" ? DRAG_PIXELS.mouse : DRAG_PIXELS.finger;
    if (this.pressed && Math.hypot(x - this.pressed[0], y - this.pressed[1]) < slack) return;
    this.pressed = null;
    const other = [...this.pointers.values()].find((place) => place !== old);
    this.pointers.set(event.pointerId, [x, y]);
    if (other) {
      const apart = (from: number[]): number =>
        1 + Math.hypot((from[0] ?? 0) - other[0], (from[1] ?? 0) - other[1]);
      this.zoom(apart([x, y]) / apart(old), other);
    } else {
      this.pan((old[0] - x) / this.scale, (old[1] - y) / this.scale);
    }
  }

  /** Where there is nothing to zoom, the wheel still scrolls the page. */
  private scroll(event: WheelEvent): void {
    const before = this.view.zoom;
    this.zoom(
      2 ** (-clamp(event.deltaY * (event.deltaMode ? 30 : 1), -120, 120) / 250),
      pixelOf(event),
    );
    if (before > 1 || this.view.zoom > 1) event.preventDefault();
  }

  private press(event: KeyboardEvent): void {
    const { width, height } = this.picture;
    const [cell, arrow] = [
      this.cursor ?? Math.floor(this.view.y) * width + Math.floor(this.view.x),
      ARROWS[event.key],
    ];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      const stride = event.shiftKey ? 10 : 1;
      const next =
        clamp(Math.floor(cell / width) + stride * arrow[1], 0, height - 1) * width +
        clamp((cell % width) + stride * arrow[0], 0, width - 1);
      this.point(next);
      this.onCursor();
    } else if (event.key === " " || event.key === "Enter") {
      this.point(cell);
      this.activate(cell);
    } else if ("+=-".includes(event.key)) {
      this.zoom(event.key === "-" ? 1 / 1.5 : 1.5);
    } else {
      return;
    }
    event.preventDefault();
  }

  private redraw(): void {
    // Where there is nothing to pan, a swipe scrolls the page.
    this.canvas.style.touchAction = this.view.zoom > 1 ? "none" : "pan-y";
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      const [width, height] = [
        this.canvas.clientWidth * devicePixelRatio,
        this.canvas.clientHeight * devicePixelRatio,
      ];
      const pen = width > 0 && Object.assign(this.canvas, { width, height }).getContext("2d");
      if (pen) this.draw(pen);
    });
  }

  private draw(pen: CanvasRenderingContext2D): void {
    const [{ width, height }, size] = [this.picture, this.scale * devicePixelRatio];
    const [[left, top], [right, bottom]] = [
      this.placeAt(0, 0),
      this.placeAt(this.area.width, this.area.height),
    ];
    const margin = RULER * devicePixelRatio;
    const moveTo = (col: number, row: number): void =>
      pen.setTransform(size, 0, 0, size, margin + (col - left) * size, margin + (row - top) * size);
    pen.scale(devicePixelRatio, devicePixelRatio);
    paintRulers(
      pen,
      this.scale,
      { first: left, last: right, count: width },
      { first: top, last: bottom, count: height },
    );
    pen.rect(RULER, RULER, this.area.width, this.area.height);
    pen.clip();
    moveTo(0, 0);
    pen.imageSmoothingEnabled = size < 1;
    pen.drawImage(this.overview, 0, 0);
    if (this.scale < DETAILED) paintSmallMarks(pen, this.picture, this.scale);
    for (
      let row = Math.max(0, Math.floor(top));
      this.scale >= DETAILED && row < Math.min(height, bottom);
      row++
    ) {
      for (let col = Math.max(0, Math.floor(left)); col < Math.min(width, right); col++) {
        moveTo(col, row);
        paintDetails(pen, this.picture, row * width + col, this.step);
      }
    }
    if (this.cursor === null) return;
    moveTo(this.cursor % width, Math.floor(this.cursor / width));
    for (const [colour, pixels] of [
      ["#fff", 7],
      ["#000", 3],
    ] as const) {
      Object.assign(pen, { strokeStyle: colour, lineWidth: pixels / this.scale }).strokeRect(
        0,
        0,
        1,
        1,
      );
    }
  }
}
