import type { Budget } from "../../../../kit/budget.ts";
import type { Attempt, Candidate } from "../../../../kit/kind.ts";
import type { Random } from "../../../../kit/random.ts";
import type { Supplies, WordEntry } from "../../../../kit/supplies.ts";
import type { Rows } from "../../../../proof/grid.ts";
import { GRADES, type Grade } from "../../../../proof/record.ts";
import { derivedStore } from "../../../../words/vocabulary.ts";
import { cluedPuzzle } from "../../model/numbering.ts";
import { diagramOf, textIn, tightness } from "../../model/slots.ts";
import { filledGrids, type IndexedWords, indexWords } from "../dense/grids.ts";
import { attemptFreeform } from "../freeform/attempt.ts";
import { drawable } from "../freeform/plan.ts";
import { dealt, linkedUp, named } from "../freeform/word-set.ts";
import { cluedWords, themeWords } from "./answers.ts";
import { AIMS, FIRST_SLANT, graded, isDemanding, LONG_ANSWER, SLANTS, slanted } from "./grade.ts";
import { type Dense, type Freeform, type Settings, suits } from "./settings.ts";

type Graded = Candidate<"crossword"> & { readonly grade: Grade };

/** The answers at hand for one attempt. */
interface Pool {
  readonly main: ReadonlyMap<string, WordEntry>;
  readonly theme: readonly string[];
  entryFor(word: string): WordEntry;
  candidateOf(rows: Rows): Graded;
}

export function generate(
  settings: Settings,
  random: Random,
  budget: Budget,
  supplies: Supplies,
): Attempt<"crossword"> {
  const main = cluedWords(settings, supplies);
  const theme = new Map(themeWords(settings, supplies).map((entry) => [entry.word, entry]));
  const entryFor = (word: string): WordEntry =>
    theme.get(word) ?? main.get(word) ?? { word, score: 0 };
  const sources = [settings.words, settings.theme].filter((it) => typeof it === "string");
  const credits = [...new Set(sources.flatMap((source) => supplies.words(source).credits))];
  const candidateOf = (rows: Rows): Graded => {
    const diagram = diagramOf(rows);
    const { grade, measures } = graded(
      diagram.slots.map((slot) => entryFor(textIn(slot, diagram.cells))),
    );
    return {
      puzzle: cluedPuzzle(rows, settings.style, entryFor),
      solution: { rows },
      grade,
      measures: { ...measures, ...tightness(diagram) },
      ...(credits.length > 0 && { credits }),
    };
  };
  const pool = { main, theme: [...theme.keys()], entryFor, candidateOf };
  return settings.style === "freeform"
    ? generateFreeform(settings, pool, random, budget)
    : generateDense(settings, pool, random, budget);
}

function generateFreeform(
  settings: Freeform,
  pool: Pool,
  random: Random,
  budget: Budget,
): Attempt<"crossword"> {
  const words = chooseWords(settings, pool, random);
  const { grade } = graded(words.map(pool.entryFor));
  if (settings.grade && grade !== settings.grade) {
    const reason = `these words make a puzzle that is ${grade}, not ${settings.grade}: the grade is the share of long or uncommon answers. Leave grade out, or let use draw from a longer list.`;
    return { status: "impossible", reason };
  }
  const hand = { words, required: pool.theme, library: drawable([...pool.main.keys()], settings) };
  return attemptFreeform<"crossword">(hand, settings, { accept: pool.candidateOf }, random, budget);
}

/** The theme, and then plain and demanding words from separate packs, in the grade's proportion. */
function chooseWords(
  settings: Freeform,
  { main, theme, entryFor }: Pool,
  random: Random,
): string[] {
  const others = [...main.keys()].filter((word) => !theme.includes(word));
  if (settings.isWholeList) return [...theme, ...others];
  const library = drawable(others, settings);
  const count = settings.count - theme.length;
  const demands = (word: string): boolean => isDemanding(entryFor(word));
  if (!settings.grade)
    return linkedUp([...theme, ...dealt(library, { ...settings, count })], library, random, theme);
  const [demanding, plain] = [library.filter(demands), library.filter((word) => !demands(word))];
  const wanted = Math.round(AIMS[settings.grade] * settings.count) - theme.filter(demands).length;
  const share = Math.min(Math.max(wanted, count - plain.length, 0), demanding.length, count);
  const hand = [
    ...theme,
    ...dealt(demanding, { ...settings, count: share }),
    ...dealt(plain, { ...settings, count: count - share }),
  ];
  return linkedUp(hand, plain, random, theme);
}

const indexedLists = derivedStore<IndexedWords>();

function generateDense(
  settings: Dense,
  pool: Pool,
  random: Random,
  budget: Budget,
): Attempt<"crossword"> {
  const { grade } = settings;
  const theme = dealt(
    pool.theme.filter((word) => suits(word, settings)),
    settings,
  );
  let otherGrade: Grade | undefined;
  for (let level: number = FIRST_SLANT[settings.style][grade ?? "any"]; ; ) {
    const slant = SLANTS[level];
    const key = JSON.stringify(slant.sought ?? {});
    const indexed = indexedLists(pool.main, key, () =>
      indexWords(slanted([...pool.main.values()], slant)),
    );
    const bias = (length: number): number => (length >= LONG_ANSWER ? slant.longCost : 0);
    const [rows] = filledGrids({ ...settings, theme, bias }, indexed, random, budget);
    if (!rows) break;
    const candidate = pool.candidateOf(rows);
    if (!grade || candidate.grade === grade) return { status: "made", ...candidate };
    otherGrade = candidate.grade;
    const isTooEasy = GRADES.indexOf(otherGrade) < GRADES.indexOf(grade);
    level = isTooEasy ? Math.min(SLANTS.length - 1, level + 1) : Math.max(0, level - 1);
  }
  if (otherGrade) {
    const detail = `The grids came out ${otherGrade}: the grade is the share of long or uncommon answers.`;
    return { status: "gave-up", reason: "no grid had the grade", detail };
  }
  const detail =
    theme.length > 0
      ? `No grid could be filled around ${named(theme)}. Lower use, or raise width and height.`
      : "Give a longer word list, or a smaller grid.";
  return { status: "gave-up", reason: "no grid could be filled", detail };
}
