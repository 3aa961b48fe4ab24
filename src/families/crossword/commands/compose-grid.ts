/** A crossword part-way through being composed. Each step gives a new value, so undoing is free. */

import { loadKernel } from "../../../io/kernel.ts";
import type { WordEntry } from "../../../kit/supplies.ts";
import type { RecordOf } from "../../../proof/record.ts";
import { type Extent, layoutRows, type Placement, placementsOf } from "../make/freeform/layout.ts";
import { cluedPuzzle } from "../model/numbering.ts";

export interface Proposal {
  readonly entry: WordEntry;
  /** Best first. The first is the one on show. */
  readonly places: readonly Placement[];
  /** How the user wrote it, if it is not in the list yet. */
  readonly newText?: string;
}

export interface Composition {
  readonly box: Extent;
  /** The list, in the order in which its words are tried. */
  readonly pool: readonly WordEntry[];
  readonly placed: readonly (Placement & WordEntry)[];
  readonly rejected: readonly string[];
  readonly proposal?: Proposal;
}

/** The best of this many words that fit is proposed: enough to find double crossings at once. */
const SHORTLIST = 200;
/** Words tried for one proposal, so that a full grid and a huge list do not keep the user waiting. */
const MOST_TRIED = 5000;

export function unusedWords({ pool, placed, rejected }: Composition): WordEntry[] {
  const used = new Set([...rejected, ...placed.map(({ word }) => word)]);
  return pool.filter(({ word }) => !used.has(word));
}

/** Best first. */
export function placesFor(
  word: string,
  { placed, box }: Composition,
): ReturnType<typeof placementsOf> {
  return placementsOf(loadKernel("crossword"), word, placed, box);
}

export function withNextProposal(composition: Composition): Composition {
  const shortlist: (Proposal & { merit: number })[] = [];
  for (const entry of unusedWords(composition).slice(0, MOST_TRIED)) {
    const places = placesFor(entry.word, composition);
    // Long words go in while there is room, and give the short ones something to cross.
    const merit = (places[0]?.crossings ?? 0) * 4 + Math.min(entry.word.length, 9);
    if (places.length > 0) shortlist.push({ entry, places, merit });
    if (shortlist.length === SHORTLIST) break;
  }
  return { ...composition, proposal: shortlist.sort((a, b) => b.merit - a.merit)[0] };
}

export function accepted(
  composition: Composition,
  { entry, places }: Proposal,
  clue: string,
): Composition {
  return withNextProposal({
    ...composition,
    placed: [...composition.placed, { ...places[0], ...entry, clue }],
  });
}

export function rejected(composition: Composition, { entry }: Proposal): Composition {
  return withNextProposal({ ...composition, rejected: [...composition.rejected, entry.word] });
}

export function moved(composition: Composition, proposal: Proposal): Composition {
  const [first, ...others] = proposal.places;
  return { ...composition, proposal: { ...proposal, places: [...others, first] } };
}

/** The grid with the proposed word's new letters in lower case. */
export function pictureOf({ placed, proposal }: Composition): string[] {
  const ghosts = proposal
    ? [{ ...proposal.places[0], word: proposal.entry.word.toLowerCase() }]
    : [];
  if (placed.length + ghosts.length === 0) return [];
  return layoutRows([...ghosts, ...placed]).map((row) => [...row.replaceAll("#", "·")].join(" "));
}

export function recordOf(
  { placed }: Composition,
  title: string | undefined,
): RecordOf<"crossword"> {
  const rows = layoutRows(placed);
  const puzzle = cluedPuzzle(rows, "freeform", (word) => placed.find((it) => it.word === word));
  return { kind: "crossword", puzzle: { ...puzzle, title }, solution: { rows } };
}
