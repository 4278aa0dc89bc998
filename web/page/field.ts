// A place for text that is typed, pasted, opened or dropped.

import { type Content, contentOf, contentOfFile, type Held } from "./content";
import { byId, onFile, toast } from "./dom";
import { watch } from "./watch";
import { words } from "./words";
import type { Source } from "./work";

const MEGABYTE = 1_000_000;
/** A text box with more than this freezes the page, so a longer paste is held like a file. */
const MOST_SHOWN = MEGABYTE;

/** What a field shows, and where its changes go. */
export interface Binding {
  mostMegabytes: number;
  example: string;
  content(): Content;
  /** Whether this paste is to replace the text, wherever the caret is. */
  isWhole(pasted: string): boolean;
  /** It writes to what the field shows now, even if it is called later. */
  writer(): (content: Content, source: Source) => void;
  /** Hears of a paste, a file or the example, but not of typing. */
  onArrival?(): void;
}

export class Field {
  readonly box: HTMLTextAreaElement;
  private readonly chip: HTMLElement;
  private latestFile: Blob | null = null;

  constructor(
    name: "input" | "output",
    private readonly binding: Binding,
  ) {
    this.box = byId(name, HTMLTextAreaElement);
    this.chip = byId(`${name}-file`, HTMLElement);
    // A change that no `beforeinput` has announced sets the whole value.
    let replacesAll = true;
    this.box.onbeforeinput = (event) => {
      const inserted = event.data ?? "";
      replacesAll = this.box.value === "" ? inserted.length > 1 : this.isAllSelected();
      // Chromium would report each line of it as an edit of its own.
      if (event.inputType === "insertText" && inserted.includes("\n")) {
        event.preventDefault();
        this.box.setRangeText(inserted, this.box.selectionStart, this.box.selectionEnd, "end");
        this.box.dispatchEvent(new Event("input"));
      }
    };
    this.box.oninput = () => {
      if (Math.abs(this.box.value.length - binding.content().text.length) > 1)
        binding.onArrival?.();
      binding.writer()(contentOf(this.box.value), replacesAll ? "whole" : "typed");
      replacesAll = true;
    };
    this.box.onpaste = (event) => this.paste(event);
    this.chip.querySelector("button")?.addEventListener("click", () => {
      binding.writer()(contentOf(binding.content().text), "whole");
      this.box.focus();
    });
    onFile(name, (file) => this.take(file.name, file));
    watch(
      () => [binding.content().id, words()],
      () => this.draw(),
    );
  }

  showExample(): void {
    this.replace(this.binding.example);
  }

  private replace(text: string): void {
    this.binding.onArrival?.();
    this.binding.writer()(contentOf(text), "whole");
  }

  private isAllSelected(): boolean {
    const { value, selectionStart, selectionEnd } = this.box;
    return selectionEnd - selectionStart === value.length;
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
    const text = (event.clipboardData?.getData("text") ?? "").replace(/\r\n?/g, "\n");
    const isExample = this.box.value === this.binding.example;
    if (text.length > MOST_SHOWN) {
      event.preventDefault();
      this.take("", new Blob([text]));
    } else if (isExample || this.isAllSelected() || this.binding.isWhole(text)) {
      event.preventDefault();
      if (text) this.replace(text);
    }
  }

  async take(name: string, file: Blob): Promise<void> {
    const { mostMegabytes } = this.binding;
    if (file.size > mostMegabytes * MEGABYTE) {
      toast(words().tooLarge(name || words().pasted, mostMegabytes));
      return;
    }
    const write = this.binding.writer();
    this.latestFile = file;
    const content = await contentOfFile({ name, bytes: file });
    if (this.latestFile !== file) return;
    this.binding.onArrival?.();
    write(content, "whole");
  }

  private draw(): void {
    const { text, held } = this.binding.content();
    if (this.box.value !== text) this.box.value = text;
    this.box.hidden = held?.bytes instanceof Blob;
    this.chip.hidden = held === null;
    this.chip.firstElementChild?.replaceChildren(held ? describe(held) : "");
  }
}

export function describe({ name, bytes }: Held): string {
  const shown = name || words().pasted;
  if (bytes === "gone") return words().fileGone(shown);
  if (bytes === "unreadable") return words().fileUnreadable(shown);
  return `${shown} (${Math.ceil(bytes.size / 1000).toLocaleString()} KB)`;
}
