// A board in a link: `#b=COLSxROWS.BITS`, with one bit for each cell, row by row and lowest bit
// first, in URL-safe Base64. People keep links, so this form must never change.

const MOST_CELLS_A_SIDE = 1000;

export interface Drawn {
  width: number;
  mines: Uint8Array;
}

export function encode({ width, mines }: Drawn): string {
  let bytes = "";
  for (let start = 0; start < mines.length; start += 8) {
    bytes += String.fromCharCode(
      mines.subarray(start, start + 8).reduce((byte, mine, bit) => byte | (mine << bit), 0),
    );
  }
  return `#b=${width}x${mines.length / width}.${btoa(bytes).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "")}`;
}

export const emptyBoard = (side: number): Drawn => ({
  width: side,
  mines: new Uint8Array(side ** 2),
});

/** Messengers escape the signs of a link. */
const unescaped = (hash: string): string =>
  hash.replace(/%(?:25)*([2-7][\da-f])/gi, (_, code) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );

export const isLink = (hash: string): boolean => unescaped(hash).startsWith("#b=");

/** The board of an address, without the punctuation or the query that a messenger has added. */
export function wholeFragment(hash: string): string | null {
  const [fragment = ""] = /^#b=\d+x\d+\.[\w-]+/.exec(unescaped(hash)) ?? [];
  return decode(fragment) ? fragment : null;
}

/** As the library writes it: judge input if it is square, and else bare rows. */
export function inputOfBoard({ width, mines }: Drawn): string {
  const cells = Array.from(mines, (isMine) => (isMine ? "*" : ".")).join("");
  const rows = cells.replace(new RegExp(`.{${width}}`, "g"), "$&\n");
  return mines.length === width ** 2 ? `1\n${width}\n${rows}` : rows;
}

/** The reverse of `inputOfBoard`. */
export function boardOfInput(text: string): Drawn | null {
  const rows = text.match(/[.*]+/g);
  if (!rows) return null;
  const mines = Uint8Array.from(rows.join(""), (cell) => Number(cell === "*"));
  return { width: rows[0].length, mines };
}

/** `null` for anything but a whole board, such as a link that a chat has cut short. */
export function decode(fragment: string): Drawn | null {
  const [, cols, rows, bits = ""] = /^#b=([1-9]\d*)x([1-9]\d*)\.([\w-]+)$/.exec(fragment) ?? [];
  const [width, cells] = [Number(cols), Number(cols) * Number(rows)];
  const fits = Math.max(width, Number(rows)) <= MOST_CELLS_A_SIDE;
  if (!fits || bits.length !== Math.ceil((Math.ceil(cells / 8) * 4) / 3)) return null;
  const bytes = atob(bits.replace(/-/g, "+").replace(/_/g, "/"));
  return {
    width,
    mines: Uint8Array.from(
      { length: cells },
      (_, cell) => (bytes.charCodeAt(cell >> 3) >> (cell & 7)) & 1,
    ),
  };
}
