// A place for text that is typed, pasted, opened or dropped.

import { byId, make, onClick, recall, remember, toast } from "./dom";
import { words } from "./words";

const MEGABYTE = 1_000_000;
/** A text box with more than this freezes the page, so a longer paste is held like a file. */
const MOST_SHOWN = MEGABYTE;

export class Field {
  readonly box: HTMLTextAreaElement;
  onChange: () => void = () => {};
  private readonly chip: HTMLElement;
  /** Its bytes go to the solver as they are, in whatever encoding. */
  private file: File | null = null;

  constructor(
    private readonly id: string,
    private readonly mostMegabytes: number,
    panel: HTMLElement,
  ) {
    this.box = byId(id, HTMLTextAreaElement);
    this.chip = byId(`${id}-file`, HTMLElement);
    this.box.value = recall(id) ?? "";
    this.box.oninput = () => this.changed();
    this.box.onpaste = (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.length <= MOST_SHOWN) return;
      event.preventDefault();
      this.take(new File([text], words().pasted));
    };
    this.chip.querySelector("button")?.addEventListener("click", () => {
      this.set(this.box.value);
      this.box.focus();
    });
    const picker = Object.assign(make("input", ""), { type: "file" });
    picker.onchange = () => {
      this.take(picker.files?.[0]);
      picker.value = "";
    };
    onClick(`${id}-open`, () => picker.click());
    for (const kind of ["dragover", "dragleave", "drop"] as const) {
      window.addEventListener(kind, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        panel.classList.toggle("dragging", kind === "dragover");
        if (kind === "drop" && !panel.hidden) this.take(event.dataTransfer.files[0]);
      });
    }
  }

  get content(): Blob {
    return this.file ?? new Blob([this.box.value]);
  }

  set(text: string): void {
    this.file = null;
    this.box.value = text;
    this.changed();
  }

  private take(file: File | undefined): void {
    if (!file) return;
    if (file.size > this.mostMegabytes * MEGABYTE) {
      toast(words().tooLarge(file.name, this.mostMegabytes));
      return;
    }
    this.file = file;
    this.chip.firstElementChild?.replaceChildren(
      `${file.name} (${Math.ceil(file.size / 1000).toLocaleString()} KB)`,
    );
    this.changed();
  }

  private changed(): void {
    this.box.hidden = this.file !== null;
    this.chip.hidden = this.file === null;
    remember(this.id, this.box.value);
    this.onChange();
  }
}
