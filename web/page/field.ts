// A place for text that is typed, pasted, opened or dropped.

import { byId, onClick, toast } from "./dom";
import { type Content, type Held, newId, type Text } from "./entry";
import { watch } from "./watch";
import { words } from "./words";

const MEGABYTE = 1_000_000;
/** A text box with more than this freezes the page, so a longer paste is held like a file. */
const MOST_SHOWN = MEGABYTE;

/** What a field shows, and where its changes go. */
export interface Binding {
  mostMegabytes: number;
  example: string;
  content(): Content;
  /** Whether a paste is to replace the text, wherever the caret is. */
  isOutdated?(): boolean;
  /** It writes to what the field shows now, even if it is called later. */
  writer(): (parts: Partial<Content>) => void;
  /** Hears of a paste, a file or the example, but not of typing. */
  onArrival?(): void;
}

export class Field {
  readonly box: HTMLTextAreaElement;
  private readonly chip: HTMLElement;
  private latestFile: Blob | null = null;

  constructor(
    private readonly name: "input" | "output",
    panel: HTMLElement,
    private readonly binding: Binding,
  ) {
    this.box = byId(name, HTMLTextAreaElement);
    this.chip = byId(`${name}-file`, HTMLElement);
    this.box.oninput = () => {
      if (Math.abs(this.box.value.length - binding.content().text.length) > 1)
        binding.onArrival?.();
      binding.writer()({ text: this.box.value, held: null });
    };
    this.box.onpaste = (event) => this.paste(event);
    this.chip.querySelector("button")?.addEventListener("click", () => {
      binding.writer()({ held: null });
      this.box.focus();
    });
    onClick(`${name}-undo`, () => {
      binding.writer()({ ...binding.content().before, held: null, before: this.ownText() });
    });
    const picker = byId(`${name}-picker`, HTMLInputElement);
    picker.onchange = () => {
      const file = picker.files?.[0];
      if (file) this.take(file.name, file);
      picker.value = "";
    };
    onClick(`${name}-open`, () => picker.click());
    for (const kind of ["dragover", "dragleave", "drop"] as const) {
      window.addEventListener(kind, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        panel.classList.toggle("dragging", kind === "dragover");
        const file = event.dataTransfer.files[0];
        if (kind === "drop" && !panel.hidden && file) this.take(file.name, file);
      });
    }
    watch(
      () => [binding.content(), words()],
      () => this.draw(),
    );
  }

  showExample(): void {
    this.replace(this.binding.example);
  }

  /** The text in the box, if it is the student's. */
  private ownText(): Text | null {
    const { text, madeFor } = this.binding.content();
    return text && text !== this.binding.example ? { text, madeFor } : null;
  }

  private replace(text: string): void {
    const before = this.ownText() ?? this.binding.content().before;
    this.binding.onArrival?.();
    this.binding.writer()({ text, held: null, before });
  }

  /** Puts the caret before a character, both counted from 1, and brings it into sight. */
  goTo(line: number, column: number): void {
    const { box } = this;
    const lines = box.value.split("\n", line);
    const characters = [...(lines[line - 1] ?? "")];
    const before = characters.slice(0, column - 1).join("");
    const start = lines
      .slice(0, line - 1)
      .reduce((length, text) => length + text.length + 1, before.length);
    box.focus();
    // At the end of a row nothing is selected, so that typing adds the missing cell.
    box.setSelectionRange(start, start + (characters[column - 1]?.length ?? 0));

    const { lineHeight, fontSize, fontFamily } = getComputedStyle(box);
    const pen = document.createElement("canvas").getContext("2d");
    if (pen) pen.font = `${fontSize} ${fontFamily}`;
    box.scrollLeft = (pen?.measureText(before).width ?? 0) - box.clientWidth / 2;
    box.scrollTop = (line - 3) * Number.parseFloat(lineHeight);
    box.scrollIntoView({ block: "nearest" });
  }

  private paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text") ?? "";
    const { value, selectionStart, selectionEnd } = this.box;
    const isAllSelected = value !== "" && selectionEnd - selectionStart === value.length;
    if (text.length > MOST_SHOWN) {
      event.preventDefault();
      this.take("", new Blob([text]));
    } else if (value === this.binding.example || isAllSelected || this.binding.isOutdated?.()) {
      event.preventDefault();
      if (text) this.replace(text.replace(/\r\n?/g, "\n"));
    }
  }

  /** The bytes are read at once, so that it no longer matters what becomes of the file. */
  private async take(name: string, file: Blob): Promise<void> {
    const { mostMegabytes } = this.binding;
    if (file.size > mostMegabytes * MEGABYTE) {
      toast(words().tooLarge(name || words().pasted, mostMegabytes));
      return;
    }
    const write = this.binding.writer();
    const before = this.ownText() ?? this.binding.content().before;
    this.latestFile = file;
    const bytes = await file.arrayBuffer().then(
      (buffer) => new Blob([buffer]),
      () => "unreadable" as const,
    );
    if (this.latestFile !== file) return;
    this.binding.onArrival?.();
    write({ text: "", held: { id: newId(), name, bytes }, before });
  }

  private draw(): void {
    const { text, held, before } = this.binding.content();
    if (this.box.value !== text) this.box.value = text;
    this.box.hidden = held?.bytes instanceof Blob;
    this.chip.hidden = held === null;
    this.chip.firstElementChild?.replaceChildren(held ? describe(held) : "");
    byId(`${this.name}-undo`, HTMLElement).hidden = before === null;
  }
}

export function describe({ name, bytes }: Held): string {
  const shown = name || words().pasted;
  if (bytes === "gone") return words().fileGone(shown);
  if (bytes === "unreadable") return words().fileUnreadable(shown);
  return `${shown} (${Math.ceil(bytes.size / 1000).toLocaleString()} KB)`;
}
