// Takes over what earlier releases stored, once, as steps of the history.
// Their storage is only read, so that an older copy of the page still finds it.

import { type Content, contentOf, contentOfFile, isEmpty } from "../content";
import { loadAll, put, save } from "../database";
import { changeDrawings, forgets, noteFailure, saveState } from "../records";
import { nextState, referenceTo, type State } from "../state";
import { parsed, read, recall } from "../storage";
import { hasOwnPointers } from "../tabs";
import { type View, viewOf } from "../view";
import { fingerprint, loadOldEntries, type OldContent, type OldEntry } from "./entries";
import { readOldKeys } from "./keys";

const markOf = ({ id, changed }: OldEntry): string => `${id}@${changed}`;

/** The state and the view to go on from, if there was anything to take over. */
export async function migrate(latest: State, example: string): Promise<[State, View] | null> {
  const old = (await loadOldEntries().catch(noteFailure)) ?? [];
  old.sort((a, b) => a.changed - b.changed);
  // A tab that is reloaded into this release shows its own work, and not the latest.
  const own = hasOwnPointers() ? null : parsed<string[]>(read("sessionStorage", "entries"));
  const ownEntries = old.filter(({ id }) => Object.values(own ?? {}).includes(id));
  const marks = new Set((await loadAll("migrated").catch(noteFailure))?.map(({ id }) => id));
  const isNew = (entry: OldEntry): boolean => !marks.has(markOf(entry));

  let oldView = parsed<View>(recall("view"));
  for (const area of ["localStorage", "sessionStorage"] as const) {
    const keys = readOldKeys(area, example);
    // Storage 3 left this key once it had taken them over.
    if (!keys?.entries.some(isNew) || read("localStorage", keys.signature) !== null) continue;
    old.push(...keys.entries);
    oldView = keys.view;
  }
  const fresh = old.filter(isNew);
  if (fresh.length + ownEntries.length === 0) return null;

  const board = old.find(({ id }) => id === oldView?.drawing)?.input.text;
  const view = viewOf({ ...oldView, board });
  const drawings = fresh.filter(({ kind }) => kind === "drawing");
  const listed = drawings.map(({ id, created, input }) => ({ id, created, board: input.text }));
  changeDrawings(listed, listed);
  let state = latest;
  for (const entry of [...fresh, ...ownEntries]) state = await takeOver(entry, state, view);
  if (!forgets()) await save(fresh.map((it) => put("migrated", { id: markOf(it) }))).catch(noteFailure);
  return [state, view];
}

/** One step for each text that the entry holds, so that undo reaches them all. */
async function takeOver(entry: OldEntry, latest: State, view: View): Promise<State> {
  let state = latest;
  const step = async (content: Content, parts: Partial<State>, place: Partial<View>): Promise<void> => {
    const there = { ...view, ...place };
    state = nextState(state, { input: state.input, views: [there, there], ...parts });
    await saveState(state, [content]);
  };
  let input = contentOf("");
  for (const version of versionsOf(entry.input)) {
    input = await newContent(version);
    if (entry.kind === "own") await step(input, { input: referenceTo(input) }, { tab: "solve" });
  }
  const chosen = entry.kind === "drawing" ? entry.id : entry.kind;
  for (const version of versionsOf(entry.output)) {
    const output = await newContent(version);
    if (isEmpty(output) && !state.outputs[chosen]) continue;
    const madeFor = version.madeFor === fingerprint(entry) ? input.id : "";
    const outputs = { ...state.outputs, [chosen]: { ...referenceTo(output), madeFor } };
    await step(output, { outputs }, { tab: "bug", chosen });
  }
  return state;
}

const versionsOf = (content: OldContent): OldContent[] =>
  content.before ? [{ ...content.before, held: null, before: null }, content] : [content];

const newContent = async ({ text, held }: OldContent): Promise<Content> =>
  held ? contentOfFile(held, text) : contentOf(text);
