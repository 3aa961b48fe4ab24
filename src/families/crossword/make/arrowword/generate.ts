/**
 * An arrowword that suits its place in the book. Patterns are annealed and filled until one keeps
 * every rule, and only when the budget runs low may it repeat what the book has had.
 */

import type { Budget } from "../../../../kit/budget.ts";
import type { Attempt, Candidate, Earlier } from "../../../../kit/kind.ts";
import { baseOf } from "../../../../kit/language.ts";
import type { Random } from "../../../../kit/random.ts";
import type { Supplies } from "../../../../kit/supplies.ts";
import type { Rows } from "../../../../proof/grid.ts";
import type { Grade } from "../../../../proof/record.ts";
import { dealt } from "../../../../words/deal.ts";
import { blanked, diagramOf, lengthOf, rounded, textIn } from "../../model/slots.ts";
import type { ArrowClue } from "../../schema.ts";
import { type History, historyOf } from "../clued/history.ts";
import { fillPattern, type IndexedWords } from "../dense/grids.ts";
import { patched } from "../dense/patch.ts";
import type { Extent } from "../freeform/layout.ts";
import { named } from "../freeform/word-set.ts";
import { arrowsOf, isSound, tallyOf } from "./arrows.ts";
import { canSpell, carriersFor } from "./carriers.ts";
import { type Clueing, clueAnswers } from "./clueing.ts";
import { rateArrowword } from "./grade.ts";
import { offeredWords } from "./offer.ts";
import { annealedPattern } from "./pattern.ts";
import { type Settings, usableTheme } from "./settings.ts";
import { tasteFor } from "./taste.ts";
import { type Wordbook, wordbookOf } from "./wordbook.ts";

/** For each cell, in the filler's steps: what annealing a pattern costs, and a whole attempt. */
const STEPS = { pattern: 150, attempt: 6000 };
/** The share of the budget after which a grid may repeat clues, and take other theme words. */
const GIVEN_UP = { freshness: 0.6, dealtTheme: 0.4 };
/** A patch may bring in answers that cannot stay either. So many patches are made at most. */
const MOST_PATCHES = 40;

interface Try extends Clueing {
  /** Asked only if something must be filled, since it is costly. */
  words(): IndexedWords;
}

export function stepsFor({ width, height }: Extent): number {
  return STEPS.attempt * Math.max(150, width * height);
}

export function generateArrowword(
  settings: Settings,
  random: Random,
  budget: Budget,
  supplies: Supplies,
  earlier?: Earlier<"arrowword">,
): Attempt<"arrowword"> {
  const { language, grade } = settings;
  const wordbook = wordbookOf(settings, settings.cellEms, supplies);
  const history = historyOf(earlier, settings.count);
  const [fresh, lenient] = [false, true].map((mayRepeat) =>
    tryOf({ wordbook, language, grade, history, mayRepeat }),
  );
  const library = usableTheme(settings, wordbook);
  const whole = budget.left;
  const hasGivenUp = (wish: keyof typeof GIVEN_UP): boolean =>
    budget.left < (1 - GIVEN_UP[wish]) * whole;

  let draft = earlier?.draft?.solution?.rows;
  let missedGrade: Grade | undefined;
  for (let failures = 0; budget.left > 0; failures++, draft = undefined) {
    const next = history.isExhausted || hasGivenUp("freshness") ? lenient : fresh;
    const theme = hasGivenUp("dealtTheme")
      ? redrawn(library, settings.count, history, random)
      : dealt(library, settings);
    const rows = draft ?? filledGrid(settings, theme, failures, next, random, budget);
    const made = rows && cluedGrid(rows, next, random, budget);
    if (!made?.solution || !canSpell(made.solution.rows, settings.secrets)) continue;
    if (made.grade === (grade ?? made.grade)) return { status: "made", ...made };
    missedGrade = made.grade;
  }
  return missedGrade ? wrongGrade(missedGrade) : unfilled(dealt(library, settings), settings);
}

/** Of a new draw of those that the book has had least, the shorter. */
function redrawn(
  library: readonly string[],
  count: number,
  { uses }: History,
  random: Random,
): string[] {
  return random
    .shuffle([...library])
    .sort((a, b) => (uses.get(a) ?? 0) - (uses.get(b) ?? 0))
    .slice(0, 2 * count)
    .sort((a, b) => lengthOf(a) - lengthOf(b))
    .slice(0, count);
}

function tryOf(clueing: Clueing): Try {
  const terms = { ...clueing, isEnglish: baseOf(clueing.language) === "en" };
  let offered: IndexedWords | undefined;
  const words = (): IndexedWords => {
    offered ??= offeredWords(clueing.wordbook, terms);
    return offered;
  };
  return { ...clueing, words };
}

function filledGrid(
  { width, height, secrets = [] }: Settings,
  theme: readonly string[],
  failures: number,
  { wordbook, words }: Try,
  random: Random,
  budget: Budget,
): Rows | undefined {
  const [size, area] = [{ width, height }, width * height];
  // Where any of several solution words will do, chance provides for one.
  const carriers =
    secrets.length === 1 ? carriersFor(secrets[0], theme, area, words(), random) : [];
  const seated = [...theme, ...carriers];
  const wishes = { ...size, ...words(), lines: wordbook.room.lines, lengths: seated.map(lengthOf) };
  budget.spend(STEPS.pattern * area);
  const pattern = annealedPattern(size, tasteFor(wishes, failures), random);
  if (!isSound(diagramOf(pattern))) return undefined;
  return fillPattern(pattern, seated, words(), random, budget);
}

/** Takes out the answers that have no clue for their cell. Nothing, if one has no stand-in. */
function cluedGrid(
  first: Rows,
  next: Try,
  random: Random,
  budget: Budget,
): Candidate<"arrowword"> | undefined {
  const arrows = arrowsOf(diagramOf(first));
  const banned = new Set<string>();
  let rows: Rows | undefined = first;
  for (let patches = 0; rows && patches <= MOST_PATCHES; patches++) {
    const { slots, cells } = diagramOf(rows);
    const answers = arrows.map((arrow, at) => ({ ...arrow, word: textIn(slots[at], cells) }));
    const { clues, misfits } = clueAnswers(answers, next, random);
    if (misfits.length === 0) return candidateOf(rows, clues, next.wordbook);
    for (const word of misfits) banned.add(word);
    const terms = { banned, fixed: next.wordbook.theme, words: next.words() };
    rows = patched(rows, misfits[0], terms, random, budget);
  }
  return undefined;
}

function candidateOf(
  rows: Rows,
  clues: readonly ArrowClue[],
  wordbook: Wordbook,
): Candidate<"arrowword"> {
  const diagram = diagramOf(rows);
  const puzzle = { rows: blanked(rows), clues };
  const { grade, score } = rateArrowword(puzzle);
  const { cells, clueCells, letters, crossedLetters } = tallyOf(diagram, clues);
  const ofTheme = diagram.slots.flatMap(
    (slot) => wordbook.theme.get(textIn(slot, diagram.cells))?.credits ?? [],
  );
  const credits = [...new Set([...wordbook.credits, ...ofTheme])];
  return {
    puzzle,
    solution: { rows },
    grade,
    measures: {
      score,
      words: clues.length,
      clueCells: rounded(clueCells / cells),
      crossed: rounded(crossedLetters / letters),
    },
    ...(credits.length > 0 && { credits }),
  };
}

function wrongGrade(grade: Grade): Attempt<"arrowword"> {
  const detail = `The grids came out ${grade}: the grade goes by the level of the clues. Ask for that grade, or for fewer puzzles.`;
  return { status: "gave-up", reason: "no grid had the grade", detail };
}

function unfilled(theme: readonly string[], { secrets = [] }: Settings): Attempt<"arrowword"> {
  const detail =
    theme.length > 0
      ? `No grid could be filled around ${named(theme)}. Lower use, or raise width and height.`
      : "Give a longer word list, with more short words and shorter clues, or a smaller grid.";
  const aside = secrets.length > 0 ? " A shorter secret, or none, may help too." : "";
  return { status: "gave-up", reason: "no grid could be filled", detail: detail + aside };
}
