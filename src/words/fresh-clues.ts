/** For the `finish` of any kind with clues: trades those that the book or its series has had. */

import type { Memory } from "../kit/kind.ts";
import type { WordEntry } from "../kit/supplies.ts";
import type { KindName, RecordOf } from "../proof/record.ts";
import {
  type ClueChoice,
  type ClueLevel,
  chooseClues,
  clueKey,
  costOf,
  lastUses,
  optionsOf,
} from "./clue-choice.ts";

/**
 * A book of more puzzles than this repeats clues whichever are chosen, and choosing is work for the
 * one machine that runs the job. So the later ones keep theirs.
 */
const MOST_TRADING = 300;

export interface CluedKind<Name extends KindName> {
  /** The clues of a puzzle, in any fixed order. */
  cluesOf(record: RecordOf<Name>): readonly string[];
  /**
   * For each of those in turn, its answer with the clues that may stand there, and the level to aim
   * for. It is asked only of a new puzzle that has a spent clue, so it may use `Memory.planOf`.
   */
  choicesOf(record: RecordOf<Name>): { entries: readonly WordEntry[]; level: ClueLevel };
}

/**
 * For each record, in book order, the better choice for each clue that has one. A clue is kept if it
 * is new, and also if its entry does not list it, since it is then the owner's.
 */
export function freshClues<Name extends KindName>(
  records: readonly RecordOf<Name>[],
  memory: Memory<Name>,
  { cluesOf, choicesOf }: CluedKind<Name>,
): (ClueChoice | undefined)[][] {
  const keysOf = (record: RecordOf<Name>): number[] => cluesOf(record).map(clueKey);
  const settled = Array.from(memory.book, keysOf);
  const spent = { book: lastUses(settled), series: lastUses(Array.from(memory.series, keysOf)) };

  function hasCheaper(entry: WordEntry, own: number, level: ClueLevel): boolean {
    const options = optionsOf(entry);
    const costs = options.map((option) => costOf(option, level, spent));
    return Math.min(...costs) < costs[options.findIndex(({ key }) => key === own)];
  }

  function traded(record: RecordOf<Name>, keys: readonly number[]): (ClueChoice | undefined)[] {
    const isSpent = (key: number, at: number): boolean =>
      spent.book.has(key) || spent.series.has(key) || keys.indexOf(key) < at;
    if (!keys.some(isSpent)) return [];
    const clues = cluesOf(record);
    const { entries, level } = choicesOf(record);
    const open = entries.map((entry, at) =>
      isSpent(keys[at], at) && optionsOf(entry).some(({ key }) => key === keys[at])
        ? entry
        : { word: entry.word, score: entry.score, clue: clues[at] },
    );
    // Choosing is costly, and a puzzle that was made with the book in view has the best already.
    const mayGain = (entry: WordEntry, at: number): boolean =>
      entry === entries[at] && (keys.indexOf(keys[at]) < at || hasCheaper(entry, keys[at], level));
    if (!open.some(mayGain)) return [];
    return chooseClues(open, { language: memory.language, level, spent }).map((choice, at) =>
      choice.key === keys[at] ? undefined : choice,
    );
  }

  return records.map((record, place) => {
    if (place >= MOST_TRADING) return [];
    const keys = keysOf(record);
    const choices = traded(record, keys);
    for (const [at, key] of keys.entries())
      spent.book.set(choices[at]?.key ?? key, settled.length + place + 1);
    return choices;
  });
}
