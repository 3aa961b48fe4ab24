import type { Budget } from "../../../../kit/budget.ts";
import type { Attempt } from "../../../../kit/kind.ts";
import type { Random } from "../../../../kit/random.ts";
import type { Supplies, WordList } from "../../../../kit/supplies.ts";
import type { Rows } from "../../../../proof/grid.ts";
import type { Grade } from "../../../../proof/record.ts";
import { dealt } from "../../../../words/deal.ts";
import { derivedStore } from "../../../../words/derived-store.ts";
import { spellingOf } from "../../../../words/spelling.ts";
import { allowedWords } from "../../../../words/vocabulary.ts";
import { lengthOf } from "../../model/slots.ts";
import { filledGrids, type IndexedWords, indexWords } from "../dense/grids.ts";
import { attemptFreeform } from "../freeform/attempt.ts";
import { drawable, openingBox } from "../freeform/plan.ts";
import type { Demerit } from "../freeform/search.ts";
import { linkedUp, obstacleTo } from "../freeform/word-set.ts";
import { aimAt, type Miss } from "./aim.ts";
import { withLengthsFor } from "./lengths.ts";
import type { FillIn, Freeform, Settings } from "./settings.ts";
import { type Posed, posed } from "./starters.ts";

/**
 * In density. With no grade a starter counts against a grid, though less in a long list. With one,
 * it is the distance from the grade's aim that counts.
 */
const DEMERIT = { starter: 0.1, startersForAll: 4, miss: 0.4, missOfShaped: 0.07 };
/** A library with so many words for each one drawn lets their lengths do most of a grade's work. */
const AMPLE = 3;
/** Past so many words, holding out for a grid with no starter leaves it loose. */
const VAST = { words: 100, starter: 0.003 };

export function generate(
  settings: Settings,
  random: Random,
  budget: Budget,
  supplies: Supplies,
): Attempt<"kriss-kross"> {
  const list = allowedWords(settings, supplies);
  const attempt =
    settings.style === "freeform"
      ? generateFreeform(settings, list, supplies.kernel("crossword"), random, budget)
      : generateFillIn(settings, indexedFor(list, supplies), random, budget);
  if (attempt.status !== "made") return attempt;
  const { credits } = list;
  const spellings = spellingsOf(attempt.puzzle.words, list);
  return {
    ...attempt,
    ...(spellings && { puzzle: { ...attempt.puzzle, spellings } }),
    ...(credits.length > 0 && { credits }),
  };
}

/** Of those words that are listed otherwise than they go into the grid, if any are. */
function spellingsOf(words: readonly string[], list: WordList): Record<string, string> | undefined {
  const used = new Set(words);
  const pairs = list.entries
    .filter(({ word }) => used.has(word))
    .map((entry) => [entry.word, spellingOf(entry)])
    .filter(([word, spelling]) => word !== spelling);
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

function refusalFor(grade: Grade | undefined): string {
  return grade
    ? `No grid of these words came out ${grade}. Words of equal length make a puzzle harder: change the list, or the grade.`
    : "Every grid of these words has several solutions, even with starter letters. Add words, or ask for the easy grade.";
}

function generateFreeform(
  settings: Freeform,
  list: WordList,
  kernel: WebAssembly.Module,
  random: Random,
  budget: Budget,
): Attempt<"kriss-kross"> {
  const { grade, isWholeList } = settings;
  const all = list.entries.map((entry) => entry.word);
  const library = drawable(all, settings);
  const words = isWholeList ? all : drawWords(settings, library, random);
  if (
    isWholeList &&
    grade &&
    grade !== "easy" &&
    new Set(words.map(lengthOf)).size === words.length
  ) {
    const reason =
      "no two words have the same length, so the puzzle can only be easy. Add words, or ask for that grade.";
    return { status: "impossible", reason };
  }
  const box = openingBox(words, settings);
  const obstacle = obstacleTo(words, box);
  if (obstacle) return { status: "impossible", reason: obstacle };
  const perMiss = library.length >= AMPLE * words.length ? DEMERIT.missOfShaped : DEMERIT.miss;
  const preferences = {
    purpose: grade ?? ("any" as const),
    accept: (rows: Rows) => posed(rows, grade, random),
    demerit: grade
      ? missDemerit(aimAt(kernel, grade, words, box), perMiss)
      : starterDemerit(words.length),
    refusal: refusalFor(grade),
  };
  return attemptFreeform<"kriss-kross", Posed>(
    kernel,
    { words, required: [], library },
    settings,
    preferences,
    random,
    budget,
  );
}

function missDemerit(missOf: Miss, perMiss: number): Demerit<Posed> {
  return ({ board, result, bearable, budget }) =>
    perMiss * missOf(board, result?.puzzle.rows ?? [], bearable / perMiss, budget);
}

function starterDemerit(wordCount: number): Demerit<Posed> {
  const perStarter =
    wordCount > VAST.words
      ? VAST.starter
      : Math.min(DEMERIT.starter, DEMERIT.startersForAll / wordCount);
  return ({ result }) => perStarter * Number(result?.measures.starters ?? 0);
}

function drawWords(settings: Freeform, library: readonly string[], random: Random): string[] {
  const hand = dealt(library, settings);
  const { grade } = settings;
  return linkedUp(grade ? withLengthsFor(grade, hand, library, random) : hand, library, random);
}

const indexedLists = derivedStore<IndexedWords>();

function indexedFor(list: WordList, supplies: Supplies): IndexedWords {
  return indexedLists(list, "", () => indexWords(list.entries, supplies));
}

function generateFillIn(
  settings: FillIn,
  indexed: IndexedWords,
  random: Random,
  budget: Budget,
): Attempt<"kriss-kross"> {
  let grids = 0;
  for (const rows of filledGrids(
    { ...settings, theme: [], bias: () => 0 },
    indexed,
    random,
    budget,
  )) {
    const candidate = posed(rows, settings.grade, random);
    if (candidate) return { status: "made", ...candidate };
    grids++;
  }
  return grids > 0
    ? { status: "gave-up", reason: "no grid would do", detail: refusalFor(settings.grade) }
    : {
        status: "gave-up",
        reason: "no grid could be filled",
        detail: "Give a longer word list, or a smaller grid.",
      };
}
