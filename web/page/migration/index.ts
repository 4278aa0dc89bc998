// Takes over what earlier releases stored, once. Each distinct text joins the earlier ones for good.
// Their storage is only read, so that an older copy of the page still finds it.

import { type Filling, fill } from "../boxes";
import { type Content, contentOf, contentOfFile } from "../content";
import { type Drawing, loadAll, noteFailure, put, save } from "../database";
import { allDrawings, keepDrawings, newDrawing } from "../drawn";
import { keyOf } from "../earlier";
import { parsed, read, recall } from "../storage";
import { type View, viewOf } from "../view";
import { fingerprint, loadOldEntries, type OldContent, type OldEntry } from "./entries";
import { readOldKeys } from "./keys";
import { loadOldHistory, type OldHistory, oldKeys, signatureOf } from "./states";

/** Read before this release stores anything: whether the tab comes from an earlier one. */
const isTabFromBefore = read("sessionStorage", "owner") === null;

const markOf = ({ id, changed }: OldEntry): string => `${id}@${changed}`;

/** The view to go on from, if there was anything to take over. */
export async function migrate(example: string): Promise<View | null> {
  const marks = new Set((await loadAll("migrated")).map(({ id }) => id));
  const known = new Set(marks);
  const isNew = (mark: string): boolean => !marks.has(mark) && Boolean(marks.add(mark));
  const keys = (await oldKeys().catch(noteFailure)) ?? [];
  const hasOwnState = isTabFromBefore && read("sessionStorage", "pointers") !== null;
  const hasHistory = keys.length > 0 && (isNew(signatureOf(keys)) || hasOwnState);
  const history = hasHistory ? await loadOldHistory().catch(noteFailure) : undefined;
  const entries = await loadEntries(example, isNew, keys);
  const found = [history ?? [], entries].flat();

  const texts = new Map<string, OldHistory["texts"][number]>();
  for (const text of found.flatMap(({ texts }) => texts))
    if (!texts.has(keyOf(text))) texts.set(keyOf(text), text);
  const drawings = found.flatMap(({ drawings }) => drawings);
  keepDrawings(...drawings.filter(({ id, board }) => isNew(`${id}@${board}`)).map(besideOurs));
  const shown = found.flatMap(({ shown }) => shown);
  if (shown.length > 0) fill("replaced", ...shown);
  await save([
    ...[...texts].map(([key, text]) =>
      put("text", { ...text, id: `old/${key}`, tab: null, listed: "for good" }),
    ),
    ...[...marks].filter((id) => !known.has(id)).map((id) => put("migrated", { id })),
  ]);
  const view = entries.view ?? history?.view;
  return view ? viewOf(view) : null;
}

/** A drawing that an older copy of the page has changed since must not replace ours. */
const besideOurs = (drawing: Drawing): Drawing =>
  allDrawings().some(({ id }) => id === drawing.id) ? newDrawing(drawing.board) : drawing;

/** Storage 1 to 3. What a later storage has taken over gives only its texts, since it may be deleted there. */
async function loadEntries(
  example: string,
  isNew: (mark: string) => boolean,
  keysOf4: string[],
): Promise<OldHistory> {
  const old = (await loadOldEntries().catch(noteFailure)) ?? [];
  old.sort((a, b) => a.changed - b.changed);
  const isIn4 = (entry: OldEntry): boolean => keysOf4.includes(`migrated:${markOf(entry)}`);
  const fresh = old.filter((entry) => isNew(markOf(entry)));
  const current = fresh.filter((entry) => !isIn4(entry));
  // A tab that is reloaded into this release shows its own work, and not the latest.
  const isFrom3 = isTabFromBefore && read("sessionStorage", "pointers") === null;
  const own = isFrom3 ? parsed<string[]>(read("sessionStorage", "entries")) : null;
  const ownEntries = old.filter(({ id }) => Object.values(own ?? {}).includes(id));

  let view = parsed<View>(recall("view"));
  for (const area of ["localStorage", "sessionStorage"] as const) {
    const keys = readOldKeys(area, example);
    const entries = keys?.entries.filter((entry) => isNew(markOf(entry))) ?? [];
    fresh.push(...entries);
    // Storage 3 left this key once it had taken them over.
    const isTaken = !keys || entries.every(isIn4) || read("localStorage", keys.signature) !== null;
    if (isTaken) continue;
    current.push(...entries);
    view = keys.view;
  }
  const shown = [...current, ...ownEntries];
  const board = [...old, ...fresh].find(({ id }) => id === view?.drawing)?.input.text;
  const drawings = current.filter(({ kind }) => kind === "drawing");
  return {
    texts: (await Promise.all(fresh.map(textsOf))).flat(),
    shown: (await Promise.all(shown.map(textsOf))).flat(),
    view: shown.length > 0 ? { ...view, board } : null,
    drawings: drawings.map(({ id, created, input }) => ({ id, created, board: input.text })),
  };
}

/** For each box, the text that it held last comes last. */
async function textsOf(entry: OldEntry): Promise<(Filling & { time: number })[]> {
  const time = entry.changed;
  const inputs = await Promise.all(versionsOf(entry.input).map(newContent));
  const ownInputs = entry.kind === "own" ? inputs : [];
  const place = entry.kind === "drawing" ? entry.id : entry.kind;
  const output = async (version: OldContent): Promise<Filling & { time: number }> => {
    const madeFor = version.madeFor === fingerprint(entry) ? inputs.at(-1)?.id : "";
    return { place, content: await newContent(version), madeFor: madeFor ?? "", time };
  };
  return [
    ...ownInputs.map((content) => ({ place: "input", content, madeFor: "", time })),
    ...(await Promise.all(versionsOf(entry.output).map(output))),
  ];
}

const versionsOf = (content: OldContent): OldContent[] =>
  content.before ? [{ ...content.before, held: null, before: null }, content] : [content];

const newContent = async ({ text, held }: OldContent): Promise<Content> =>
  held ? contentOfFile(held, text) : contentOf(text);
