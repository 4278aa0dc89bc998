// The earlier inputs and outputs: those that were replaced, and those that a closed tab held.

import { type Content, idOfText, isEmpty, sizeOf } from "./content";
import { forgets, put, removal, reviseTexts, type Text, type Write } from "./database";
import { openTabs } from "./tabs";
import { redraw } from "./watch";

/** Of inputs, and as many of outputs. */
export const MOST_EARLIER = 20;
const MOST_BYTES = 200_000_000;
/** Closed tabs keep their own copies of a text, since the browser may open them again. */
const MOST_COPIES = 10;

/** The newest first. */
let earlier: Text[] = [];

/** The ids of our own examples, which are not worth a place in the list. */
let examples: string[] = [];

export function leaveOutExamples(...texts: string[]): void {
  examples = texts.map(idOfText);
}

export const isWorthKeeping = (content: Content): boolean =>
  !isEmpty(content) && !examples.includes(content.id);

export const allEarlier = (): Text[] => earlier;
export const kindOf = ({ place }: Pick<Text, "place">): "input" | "output" =>
  place === "input" ? "input" : "output";
export const keyOf = (text: Pick<Text, "place" | "content">): string =>
  `${kindOf(text)}/${text.content.id}`;

/** It is in the list at once, and stays there even if storage fails. */
export function asEarlier(text: Omit<Text, "id" | "tab" | "listed">): Text {
  const listed = { ...text, id: keyOf(text), tab: null, listed: Date.now() };
  earlier = [listed, ...earlier];
  return listed;
}

/** Finds the texts of tabs that have closed, and drops what is past the limit. */
export async function reviewEarlier(): Promise<void> {
  const open = await openTabs();
  await reviseTexts((texts) => {
    const unheld = texts.filter(({ tab }) => tab === null || !open.includes(tab));
    const stamped = unheld.map((text) => ({ ...text, listed: text.listed ?? Date.now() }));
    const kept = withinLimit(stamped);
    const writes: Write[] = [];
    stamped.forEach((text, index) => {
      if (!kept.includes(text)) writes.push(removal("text", text.id));
      else if (unheld[index]?.listed === null) writes.push(put("text", text));
    });
    earlier = forgets() ? [...new Set([...earlier, ...kept])] : kept;
    return writes;
  });
  redraw();
}

function withinLimit(texts: Text[]): Text[] {
  const age = ({ listed, time }: Text): number => (typeof listed === "number" ? listed : time);
  const copies = new Map<string, number>();
  const places = { input: 0, output: 0 };
  let bytes = 0;
  const fits = (text: Text): boolean => {
    const size = sizeOf(text.content);
    const count = copies.get(keyOf(text)) ?? 0;
    const needsPlace = count === 0 && isWorthKeeping(text.content);
    const hasPlace = needsPlace ? places[kindOf(text)] < MOST_EARLIER : count < MOST_COPIES;
    if (!hasPlace || bytes + size > MOST_BYTES) return false;
    copies.set(keyOf(text), count + 1);
    places[kindOf(text)] += Number(needsPlace);
    bytes += size;
    return true;
  };
  const newestFirst = [...texts].sort((a, b) => age(b) - age(a));
  return newestFirst.filter((text) => text.listed === "for good" || fits(text));
}
