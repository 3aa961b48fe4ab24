/** The answers at hand for one attempt, and how a filled grid of them becomes a puzzle. */

import type { Candidate } from "../../../../kit/kind.ts";
import type { Random } from "../../../../kit/random.ts";
import type { Supplies, WordEntry } from "../../../../kit/supplies.ts";
import type { Rows } from "../../../../proof/grid.ts";
import { GRADES, type Grade } from "../../../../proof/record.ts";
import {
  CLUE_COSTS,
  type ClueChoice,
  type ClueLevel,
  chooseClues,
  type SpentClues,
} from "../../../../words/clue-choice.ts";
import { derivedStore } from "../../../../words/derived-store.ts";
import { cluedPuzzle } from "../../model/numbering.ts";
import { diagramOf, rounded, textIn, tightness } from "../../model/slots.ts";
import { cluedWords, isLibrary, type ThemeWord, themeWords } from "./answers.ts";
import { type Asked, askedBy, isDemanding, LEVELS, ratingOf } from "./grade.ts";
import type { Settings } from "./settings.ts";

/** A list has levels if so many of its answers have a clue of the hardest, so that any grade can be met. */
const LEVELLED_SHARE = 0.1;
const NOTHING_SPENT: SpentClues = { book: new Map(), series: new Map() };

export type Graded = Candidate<"crossword"> & { readonly grade: Grade };

export interface Pool {
  readonly settings: Settings;
  readonly supplies: Supplies;
  readonly main: ReadonlyMap<string, WordEntry>;
  readonly theme: ReadonlyMap<string, ThemeWord>;
  readonly hasLevels: boolean;
  /** The level of clue that the grade asks for. */
  readonly level: ClueLevel;
  readonly credits: readonly string[];
  entryFor(word: string): WordEntry;
}

/** A filled grid with a clue for each answer. */
export interface Clued {
  readonly rows: Rows;
  readonly answers: readonly (WordEntry & { readonly choice: ClueChoice })[];
}

const levelledLists = derivedStore<boolean>();

export function poolOf(settings: Settings, supplies: Supplies): Pool {
  const main = cluedWords(settings, supplies);
  const theme = new Map(themeWords(settings, supplies).map((entry) => [entry.word, entry]));
  const hasLevels = levelledLists(main, "", () => {
    const levelled = [...main.values()].filter(({ clues = [] }) => clues.length === LEVELS.hard);
    return levelled.length > LEVELLED_SHARE * main.size;
  });
  const sources = [settings.words, settings.theme].filter((it) => typeof it === "string");
  return {
    settings,
    supplies,
    main,
    theme,
    hasLevels,
    level: LEVELS[settings.grade ?? "easy"],
    credits: [...new Set(sources.flatMap((source) => supplies.words(source).credits))],
    entryFor: (word) => theme.get(word) ?? main.get(word) ?? { word, score: 0, clue: word },
  };
}

export function clued(rows: Rows, pool: Pool, random: Random, spent = NOTHING_SPENT): Clued {
  const { slots, cells } = diagramOf(rows);
  const { level, settings, theme, main } = pool;
  const answered = (entries: readonly WordEntry[]): Clued["answers"] => {
    const choices = chooseClues(entries, { ...settings, level, spent, chance: random.fraction });
    return entries.map((entry, at) => ({ ...entry, choice: choices[at] }));
  };
  const answers = answered(slots.map((slot) => pool.entryFor(textIn(slot, cells))));
  // A bundled theme has one clue for each word. Where that will not do, the main list has others.
  const hasStandIn = ({ word, choice: { cost, holds = "" } }: (typeof answers)[number]): boolean =>
    theme.has(word) && main.has(word) && (cost >= CLUE_COSTS.inBook || theme.has(holds));
  if (!isLibrary(settings.theme) || !answers.some(hasStandIn)) return { rows, answers };
  const entries = answers.map((it) => (hasStandIn(it) && main.get(it.word)) || it);
  return { rows, answers: answered(entries) };
}

function askedOf({ answers }: Clued, { hasLevels }: Pool): Asked[] {
  return answers.map(({ choice, ...entry }) => ({
    ...askedBy(entry),
    clue: choice.text,
    level: hasLevels ? choice.level : undefined,
  }));
}

/** Above 0 if the grid is harder than its slot asks, and below 0 if it is easier. */
export function gradeError(grid: Clued, pool: Pool): number {
  const { grade } = pool.settings;
  return grade ? GRADES.indexOf(ratingOf(askedOf(grid, pool)).grade) - GRADES.indexOf(grade) : 0;
}

/** Brings a grid to its grade, if that can be done, with as few clues as may be that are not new. */
export function withRepeatedClues(grid: Clued, pool: Pool, random: Random): Clued {
  const ideal = clued(grid.rows, pool, random).answers;
  const answers = [...grid.answers];
  const miss = (answer: (typeof answers)[number]): number =>
    Math.abs(answer.choice.level - pool.level);
  const gain = (at: number): number => miss(grid.answers[at]) - miss(ideal[at]);
  for (const at of [...answers.keys()].sort((a, b) => gain(b) - gain(a))) {
    if (gain(at) <= 0 || gradeError({ ...grid, answers }, pool) === 0) break;
    if (answers.every(({ choice }) => choice.key !== ideal[at].choice.key)) answers[at] = ideal[at];
  }
  return { ...grid, answers };
}

export function candidateOf(grid: Clued, pool: Pool): Graded {
  const { rows, answers } = grid;
  const asked = askedOf(grid, pool);
  const byWord = new Map(
    answers.map(({ word, enumeration }, at) => [word, { ...asked[at], enumeration }]),
  );
  const mean = (values: readonly number[]): number =>
    rounded(values.reduce((sum, value) => sum + value, 0) / values.length);
  const { grade, score } = ratingOf(asked);
  const ofTheme = answers.flatMap(({ word }) => pool.theme.get(word)?.credits ?? []);
  const credits = [...new Set([...pool.credits, ...ofTheme])];
  return {
    puzzle: cluedPuzzle(rows, pool.settings.style, (word) => byWord.get(word)),
    solution: { rows },
    grade,
    measures: {
      score,
      words: answers.length,
      phrases: answers.filter(({ enumeration }) => enumeration).length,
      demanding: mean(asked.map((it) => Number(isDemanding(it)))),
      meanScore: mean(answers.map((entry) => entry.score)),
      ...(pool.hasLevels && { clueLevel: mean(answers.map(({ choice }) => choice.level)) }),
      ...tightness(diagramOf(rows)),
    },
    ...(credits.length > 0 && { credits }),
  };
}
