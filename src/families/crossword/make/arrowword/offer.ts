/** The words that the filler is offered for one grid, scored by how welcome each is at this place in the book. */

import type { WordEntry } from "../../../../kit/supplies.ts";
import type { Grade } from "../../../../proof/record.ts";
import { CLUE_COSTS, costOf, optionsOf } from "../../../../words/clue-choice.ts";
import { derivedStore } from "../../../../words/derived-store.ts";
import {
  LEFT_OUT,
  type PackedWords,
  packedWords,
  withScores,
} from "../../../../words/packed-list.ts";
import { type History, isOverused } from "../clued/history.ts";
import { endsInS } from "../clued/offer.ts";
import type { IndexedWords } from "../dense/grids.ts";
import { lexiconOf } from "../dense/lexicon.ts";
import { likelyLines } from "./fit.ts";
import type { Wordbook } from "./wordbook.ts";

/** Above this score words count alike, or the few very best would be in every grid of a book. */
const GOOD_SCORE = 70;
/** In points of score. Six of them halve a word's chance. */
const PENALTIES = { eachUse: 7, clueCost: 6, noShortClue: 6, phrase: 14, plural: 9, spent: 10 };
/** For a word with no clue of a level that the grade wants. Twice this where spent clues count too. */
const LEVEL_PENALTIES: Readonly<Record<Grade, number>> = { easy: 20, medium: 6, hard: 24 };
/** More uses than this count no more, or a long book would soon score all words alike. */
const MOST_COUNTED_USES = 3;

export interface Terms {
  readonly grade?: Grade;
  readonly history: History;
  readonly mayRepeat: boolean;
  readonly isEnglish: boolean;
}

const packedLists = derivedStore<PackedWords>();

export function offeredWords(wordbook: Wordbook, terms: Terms): IndexedWords {
  const { main, theme, supplies, kinOf } = wordbook;
  const entries = [...main.values()];
  const words = packedLists(main, "", () => packedWords(entries));
  const scores = entries.map((it) =>
    theme.has(it.word) ? LEFT_OUT : scoreOf(it, wordbook, terms),
  );
  return { lexicon: lexiconOf(withScores(words, scores), supplies.kernel("crossword")), kinOf };
}

function scoreOf(entry: WordEntry, { room }: Wordbook, terms: Terms): number {
  const { grade = "easy", history, mayRepeat, isEnglish } = terms;
  let [clueCost, lines] = [Number.POSITIVE_INFINITY, room.lines];
  let hasLevel = false;
  for (const option of optionsOf(entry)) {
    const needed = likelyLines(option.text, room);
    if (needed > room.lines) continue;
    const cost = costOf(option, option.level, history.spent);
    clueCost = Math.min(clueCost, cost);
    if (cost >= CLUE_COSTS.inBook && !mayRepeat) continue;
    lines = Math.min(lines, needed);
    hasLevel ||= (option.level === 1) === (grade === "easy");
  }
  const isSpent = clueCost >= CLUE_COSTS.inBook || isOverused(entry.word, history);
  if (clueCost === Number.POSITIVE_INFINITY || (isSpent && !mayRepeat)) return LEFT_OUT;
  const penalty =
    PENALTIES.eachUse * Math.min(MOST_COUNTED_USES, history.uses.get(entry.word) ?? 0) +
    (isSpent ? PENALTIES.spent : PENALTIES.clueCost * clueCost) +
    PENALTIES.noShortClue * Math.max(0, lines - Math.floor(room.lines / 2)) +
    (entry.enumeration ? PENALTIES.phrase : 0) +
    (isEnglish && endsInS(entry.word) ? PENALTIES.plural : 0) +
    (hasLevel ? 0 : LEVEL_PENALTIES[grade] * (mayRepeat ? 2 : 1));
  return Math.max(0, Math.round(Math.min(entry.score, GOOD_SCORE) - penalty));
}
