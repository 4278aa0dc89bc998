// A place for text that is typed, pasted, opened or dropped.

import { byId, onClick, toast } from "./dom";
import { words } from "./words";
import { type FieldName, type Held, setContent, watch, work } from "./work";

const MEGABYTE = 1_000_000;
/** A text box with more than this freezes the page, so a longer paste is held like a file. */
const MOST_SHOWN = MEGABYTE;

export class Field {
  readonly box: HTMLTextAreaElement;
  private readonly chip: HTMLElement;
  private latestFile: Blob | null = null;

  constructor(
    private readonly name: FieldName,
    private readonly mostMegabytes: number,
    private readonly example: string,
    panel: HTMLElement,
  ) {
    this.box = byId(name, HTMLTextAreaElement);
    this.chip = byId(`${name}-file`, HTMLElement);
    this.box.oninput = () => setContent(name, { text: this.box.value });
    this.box.onpaste = (event) => this.paste(event);
    this.chip.querySelector("button")?.addEventListener("click", () => {
      setContent(name, {});
      this.box.focus();
    });
    onClick(`${name}-undo`, () => {
      const { text, before } = work()[name];
      setContent(name, { text: before ?? "", before: text === example || !text ? null : text });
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
      () => [work()[name], words()],
      () => this.draw(),
    );
  }

  showExample(): void {
    const { text, before } = work()[this.name];
    const isOwn = text !== "" && text !== this.example;
    setContent(this.name, { text: this.example, before: isOwn ? text : before });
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
    if (text.length > MOST_SHOWN) {
      event.preventDefault();
      this.take("", new Blob([text]));
    } else if (this.box.value === this.example && text.trim().includes("\n")) {
      // Whoever pastes several lines wants them in place of the example, and not after it.
      event.preventDefault();
      setContent(this.name, { text: text.replace(/\r\n?/g, "\n") });
    }
  }

  /** The bytes are read at once, so that it no longer matters what becomes of the file. */
  private async take(name: string, file: Blob): Promise<void> {
    if (file.size > this.mostMegabytes * MEGABYTE) {
      toast(words().tooLarge(name || words().pasted, this.mostMegabytes));
      return;
    }
    this.latestFile = file;
    const bytes = await file.arrayBuffer().then(
      (buffer) => new Blob([buffer]),
      () => "unreadable" as const,
    );
    if (this.latestFile === file) setContent(this.name, { held: { name, bytes } });
  }

  private draw(): void {
    const { text, held, before } = work()[this.name];
    if (this.box.value !== text) this.box.value = text;
    this.box.hidden = held !== null;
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
