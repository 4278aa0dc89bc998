// The list of earlier texts under a box.

import { allBoxes, boxAt } from "./boxes";
import type { Place, Text } from "./database";
import { button, byId, make } from "./dom";
import { allDrawings } from "./drawn";
import { allEarlier, isWorthKeeping, kindOf, MOST_EARLIER, reviewEarlier } from "./earlier";
import { allChoices } from "./entry";
import { watch } from "./watch";
import { isKorean, words } from "./words";

const SHOWN_CHARACTERS = 40;

export function listEarlier(
  kind: "input" | "output",
  shownPlace: () => Place,
  bringBack: (text: Text) => void,
): void {
  const details = byId(`${kind}-earlier`, HTMLDetailsElement);
  const draw = (): void => {
    // The output for a drawing that has been deleted has no box any more.
    const homeless = allBoxes().filter(({ place }) => !["input", ...allChoices()].includes(place));
    const seen = new Set([boxAt(shownPlace())?.content.id]);
    const isNew = ({ content }: Text): boolean =>
      isWorthKeeping(content) && !seen.has(content.id) && Boolean(seen.add(content.id));
    const texts = [...homeless, ...allEarlier()].filter((text) => kindOf(text) === kind);
    const rows = texts.filter(isNew).map((text) => row(text, bringBack));
    details.querySelector("ul")?.replaceChildren(...rows);
    details.querySelector("p")?.replaceChildren(words().earlierHelp(rows.length, MOST_EARLIER));
  };
  details.ontoggle = () => details.open && reviewEarlier();
  watch(() => [allEarlier(), allDrawings(), boxAt(shownPlace())?.content.id, words()], draw);
}

function row(text: Text, bringBack: (text: Text) => void): HTMLElement {
  const { content, time } = text;
  const style = { dateStyle: "short", timeStyle: "short" } as const;
  const when = time > 0 ? new Date(time).toLocaleString(isKorean() ? "ko" : "en", style) : "";
  // The first line of an input is only its number of cases, so what follows is shown too.
  const start = content.text.slice(0, 200).trim().replaceAll("\n", " ↵ ");
  const name = content.held ? content.held.name || words().pasted : start;
  const pick = button(name.slice(0, SHOWN_CHARACTERS), () => bringBack(text));
  pick.prepend(make("time", "small", when));
  return make("li", "", pick);
}
