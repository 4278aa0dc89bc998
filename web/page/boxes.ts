// What this tab's text boxes hold: one input, and one output for each choice of Find my bug.

import { type Content, contentOf } from "./content";
import { loadAll, type Place, put, save, type Text } from "./database";
import { asEarlier, isWorthKeeping, leaveOutExamples, reviewEarlier } from "./earlier";
import { recall, remember } from "./storage";
import { ownTab } from "./tabs";
import { redraw } from "./watch";

/** Typing is taken back by the browser's own undo. What is replaced joins the earlier texts. */
export type Source = "typed" | "replaced";

export interface Filling {
  place: Place;
  content: Content;
  madeFor: string;
}

const boxes = new Map<Place, Text>();

export const boxAt = (place: Place): Text | undefined => boxes.get(place);
export const allBoxes = (): Text[] => [...boxes.values()];

function hold({ place, content, madeFor }: Filling, time: number): Text {
  const tab = ownTab();
  const text = { id: `${tab}/${place}`, tab, place, content, madeFor, time, listed: null };
  boxes.set(place, text);
  return text;
}

/** The new texts and those that they replace are stored in one transaction. */
export function fill(source: Source, ...fillings: Filling[]): void {
  const old = source === "replaced" ? fillings.flatMap(({ place }) => boxAt(place) ?? []) : [];
  const earlier = old.filter(({ content }) => isWorthKeeping(content)).map(asEarlier);
  const fresh = fillings.map((filling) => hold(filling, Date.now()));
  save([...earlier, ...fresh].map((text) => put("text", text)));
  remember("owner", ownTab());
  if (earlier.length > 0) reviewEarlier();
  redraw();
}

/** A reloaded tab gets its own texts, and a new one a copy of those of the tab that was used last. */
export async function restoreBoxes(input: string, output: string): Promise<void> {
  leaveOutExamples(input, output);
  const held = (await loadAll("text")).filter(({ tab }) => tab !== null);
  held.sort((a, b) => b.time - a.time);
  const { tab } = held.find(({ tab }) => tab === recall("owner")) ?? held[0] ?? {};
  const found = held.filter((text) => text.tab === tab);
  const writes = found.flatMap((text) => {
    const own = hold(text, text.time);
    return text.tab === ownTab() && text.listed === null ? [] : [put("text", own)];
  });
  if (!boxAt("input"))
    writes.push(put("text", hold({ place: "input", content: contentOf(input), madeFor: "" }, 0)));
  save(writes).then(() => remember("owner", ownTab()));
}
