// A place for text that is typed, pasted, opened or dropped.

import { boxAt, fill, type Source } from "./boxes";
import { type Content, contentOf, contentOfFile, type Held, NOTHING } from "./content";
import type { Place, Text } from "./database";
import { byId, onFile, toast } from "./dom";
import { listEarlier } from "./earlier-list";
import { fillingFor } from "./entry";
import type { Solver } from "./solver";
import { watch } from "./watch";
import { words } from "./words";

const MEGABYTE = 1_000_000;
/** A text box with more than this freezes the page, so a longer text is held beside it. */
const MOST_SHOWN = 3 * MEGABYTE;

export interface Binding {
  mostMegabytes: number;
  example: string;
  /** Which box the field shows now. */
  place(): Place;
  /** Hears of a paste, a file or the example, but not of typing. */
  onArrival(): void;
}

/** The input is an ordinary text box. In the output, every paste replaces all of it. */
export class Field {
  private readonly box: HTMLTextAreaElement;
  private readonly chip: HTMLElement;
  private latestFile: Blob | null = null;
  private drawnPlace: Place | null = null;
  /** For the outputs that were replaced in this tab, so that undo brings each back as it was. */
  private readonly madeFor = new Map<string, string>();

  constructor(
    private readonly name: "input" | "output",
    private readonly solver: Solver,
    private readonly binding: Binding,
  ) {
    this.box = byId(name, HTMLTextAreaElement);
    this.chip = byId(`${name}-file`, HTMLElement);
    this.followEdits();
    this.box.onpaste = (event) => this.paste(event);
    if (name === "input") this.selectExampleOnFocus();
    this.chip.querySelector("button")?.addEventListener("click", () => {
      this.replace(contentOf(this.content.text));
      this.box.focus();
    });
    onFile(name, (file) => this.take(file.name, file));
    listEarlier(name, binding.place, (text) => this.bringBack(text));
    watch(
      () => [this.content.id, binding.place(), words()],
      () => this.draw(),
    );
  }

  private get content(): Content {
    return boxAt(this.binding.place())?.content ?? NOTHING;
  }

  showExample(): void {
    this.replace(contentOf(this.binding.example));
  }

  private replace(content: Content, place = this.binding.place()): void {
    this.binding.onArrival();
    const old = boxAt(place);
    if (old) this.madeFor.set(old.content.id, old.madeFor);
    fill("replaced", fillingFor(place, content));
  }

  private bringBack(text: Text): void {
    if (text.place === this.binding.place()) fill("replaced", text);
    else this.replace(text.content);
  }

  private followEdits(): void {
    const { box } = this;
    // A change that no `beforeinput` has announced sets the whole value.
    let source: Source = "replaced";
    box.onbeforeinput = (event) => {
      // A phone's keyboard pastes in this way.
      const isLines = event.inputType === "insertText" && /.\n|\n./.test(event.data ?? "");
      if (isLines && this.name === "output") box.select();
      const selected = box.selectionEnd - box.selectionStart;
      const isPaste = isLines || event.inputType.startsWith("insertFrom");
      const isUndo = event.inputType.startsWith("history");
      const replaces = selected === box.value.length || (isPaste && selected > 0);
      source = replaces && !isUndo ? "replaced" : "typed";
      // Chromium would report each line of it as an edit of its own.
      if (isLines) {
        event.preventDefault();
        box.setRangeText(event.data ?? "", box.selectionStart, box.selectionEnd, "end");
        box.dispatchEvent(new Event("input"));
      }
    };
    box.oninput = () => {
      // Chromium has one undo for all boxes, which goes on into one that is out of sight.
      if (box.offsetParent === null) box.value = this.content.text;
      else if (source === "replaced" || this.content.held) this.replace(contentOf(box.value));
      else this.type(contentOf(box.value));
      source = "replaced";
    };
  }

  /** Typing does not change which input an output belongs to. */
  private type(content: Content): void {
    const place = this.binding.place();
    const madeFor = this.madeFor.get(content.id) ?? boxAt(place)?.madeFor ?? "";
    fill("typed", { place, content, madeFor });
  }

  private selectExampleOnFocus(): void {
    const { box } = this;
    const isExample = (): boolean => box.value === this.binding.example;
    box.onfocus = () => isExample() && box.select();
    // The click that gives the focus would put the caret in place of the selection.
    box.onmousedown = (event) => {
      if (!isExample() || document.activeElement === box) return;
      event.preventDefault();
      box.focus();
    };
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

  /** The browser makes the paste itself, so that its undo can take it back. */
  private paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text && this.name === "output") this.box.select();
    if (text.length <= MOST_SHOWN) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.box;
    this.take("", new Blob([value.slice(0, selectionStart), text, value.slice(selectionEnd)]));
  }

  async take(name: string, file: Blob): Promise<void> {
    const { mostMegabytes } = this.binding;
    if (file.size > mostMegabytes * MEGABYTE) {
      toast(words().tooLarge(name || words().pasted, mostMegabytes));
      return;
    }
    const place = this.binding.place();
    this.latestFile = file;
    const held = await contentOfFile({ name, bytes: file });
    const bytes = file.size <= MOST_SHOWN ? held.held?.bytes : null;
    const text = bytes instanceof Blob ? await this.solver.ask("text", bytes) : undefined;
    if (this.latestFile !== file) return;
    this.replace(text === undefined ? held : contentOf(text.replace(/\r\n?/g, "\n")), place);
    if (text !== undefined) toast(words().opened(name));
  }

  private draw(): void {
    const { text, held } = this.content;
    // Setting the value also ends the browser's undo, which must not reach into another output.
    if (this.drawnPlace !== this.binding.place()) this.box.value = "";
    this.drawnPlace = this.binding.place();
    if (this.box.value !== text) this.box.value = text;
    this.box.classList.toggle("beside-file", held?.bytes instanceof Blob);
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
