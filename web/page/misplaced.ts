// Noticing that an output was pasted under the wrong input.

import { inputOf } from "./choices";
import { bytesOf } from "./content";
import { allChoices, type Entry, entryOf, FIXED_KINDS } from "./entry";
import type { Samples, Tally } from "./protocol";
import type { Solver } from "./solver";

/** The newest drawings are the ones that a program was just run on. */
const MOST_TRIED = 20;

/** The other input that the output plainly fits, if there is one. */
export async function betterHome(
  entry: Entry,
  output: Blob,
  samples: Samples,
  solver: Solver,
): Promise<Entry | null> {
  const tally = async (other: Entry): Promise<Tally | null> => {
    const input = bytesOf(inputOf(other, samples));
    return input && solver.ask("tally", input, output);
  };
  const here = await tally(entry);
  if (!here || here.given === 0 || (here.given === here.cases && isMostlyRight(here))) return null;

  const all = allChoices().filter((choice) => choice !== entry.choice);
  const others = [
    ...new Set([...all.slice(0, FIXED_KINDS.length), ...all.slice(-MOST_TRIED).reverse()]),
  ];
  let sameCount: Entry | null = null;
  for (const other of others.map(entryOf)) {
    const there = await tally(other);
    if (!there || there.given !== there.cases) continue;
    if (isMostlyRight(there)) return other;
    sameCount ??= other;
  }
  // A faulty program gets few right anywhere, but it still answers each case once.
  return here.given !== here.cases && !isMostlyRight(here) ? sameCount : null;
}

const isMostlyRight = ({ given, right }: Tally): boolean => 2 * right > given;
