// A text or a file. It never changes, and its id comes from its bytes.

/** A file that is too long for a text box, or is no text. A paste has no name. */
export interface Held {
  name: string;
  /** In whatever encoding. Early releases kept only the name, and a file may not be readable. */
  bytes: Blob | "gone" | "unreadable";
}

export interface Content {
  readonly id: string;
  readonly text: string;
  /** It stands in place of the text. */
  readonly held: Held | null;
}

/** Two lanes of FNV-1a with different multipliers, and the length. */
function digest(bytes: Uint8Array): string {
  let first = 0x811c9dc5;
  let second = 0x9e3779b9;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    first = Math.imul(first ^ byte, 0x1000193);
    second = Math.imul(second ^ byte, 0x5bd1e995);
    second ^= second >>> 15;
  }
  return [bytes.length, first >>> 0, second >>> 0].map((part) => part.toString(36)).join("-");
}

export const idOfText = (text: string): string => digest(new TextEncoder().encode(text));

export const contentOf = (text: string): Content => ({ id: idOfText(text), text, held: null });

export const NOTHING = contentOf("");

/** The bytes are read at once, so that it no longer matters what becomes of the file. */
export async function contentOfFile({ name, bytes }: Held, text = ""): Promise<Content> {
  const read =
    bytes instanceof Blob ? await bytes.arrayBuffer().catch(() => "unreadable" as const) : bytes;
  const isRead = read instanceof ArrayBuffer;
  return {
    id: [idOfText(name), idOfText(text), isRead ? digest(new Uint8Array(read)) : read].join("/"),
    text,
    held: { name, bytes: isRead ? new Blob([read]) : read },
  };
}

export const isEmpty = ({ text, held }: Content): boolean => !text && !held;

export const sizeOf = ({ text, held }: Content): number =>
  text.length + (held?.bytes instanceof Blob ? held.bytes.size : 0);

/** `null` if its file is not there to be read. */
export function bytesOf({ text, held }: Content): Blob | null {
  if (!held) return new Blob([text]);
  return held.bytes instanceof Blob ? held.bytes : null;
}
