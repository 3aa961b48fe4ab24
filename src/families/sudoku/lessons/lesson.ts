/** The rules of the sizes and variants in a section, and just the techniques that it needs. */

import type { Passage } from "../../../kit/kind.ts";
import type { Locale } from "../../../kit/language.ts";
import { sentences } from "../../../kit/phrasebook.ts";
import { drawMarks } from "../draw/marks.ts";
import { roundsOf } from "../model/deduction.ts";
import { layoutOf } from "../model/layout.ts";
import { gridOf } from "../model/symbols.ts";
import { TECHNIQUES, type TechniqueName } from "../model/techniques.ts";
import { Worksheet } from "../model/worksheet.ts";
import { type SudokuPuzzle, SYMBOLS } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { exampleFor } from "./examples.ts";
import { firstSingle } from "./hint.ts";
import { PATTERNS } from "./patterns.ts";

type SudokuPassage = Passage<"sudoku">;

export function sudokuLesson(puzzles: readonly SudokuPuzzle[], locale: Locale): SudokuPassage[] {
  const say = TEXT.in(locale);
  const example = exampleFor(puzzles);
  const shown = puzzles.length > 0 ? puzzles : [example.puzzle];
  const { techniques, needsTrial } = needsOf(puzzles);
  const first = firstSingle(example.puzzle, locale);
  const lead = say("example.start");
  return [
    { type: "paragraph", text: rules(shown, locale) },
    example,
    { type: "paragraph", text: lead && sentences(lead, first) },
    { type: "heading", text: say("method.heading") },
    { type: "list", items: [say("method.only-place"), say("method.only-symbol")] },
    ...furtherMethods(techniques, locale),
    ...(needsTrial ? [{ type: "paragraph", text: say("method.trial") } as const] : []),
  ];
}

function rules(puzzles: readonly SudokuPuzzle[], locale: Locale): string {
  const say = TEXT.in(locale);
  const sizes = [...new Set(puzzles.map(({ rows }) => rows.length))].sort((a, b) => a - b);
  const symbolsOf = (size: number): string => {
    const last = SYMBOLS[size - 1];
    return say(size > 9 ? "symbols.letters" : "symbols.digits", { last });
  };
  const hasBoxes = puzzles.some(({ regions }) => !regions);
  const hasRegions = puzzles.some(({ regions }) => regions);
  const symbols = sizes.length === 1 ? symbolsOf(sizes[0]) : say("symbols.any");
  return sentences(
    say(hasBoxes ? "rules.boxes" : "rules.regions", { symbols }),
    ...(sizes.length > 1 ? sizes : []).map((size) =>
      say("rules.size", { size, symbols: symbolsOf(size) }),
    ),
    hasBoxes && hasRegions && say("rules.some-regions"),
    puzzles.some(({ diagonals }) => diagonals) &&
      say(puzzles.every(({ diagonals }) => diagonals) ? "rules.diagonals" : "rules.some-diagonals"),
    say("rules.one-solution"),
  );
}

function needsOf(puzzles: readonly SudokuPuzzle[]): {
  techniques: TechniqueName[];
  needsTrial: boolean;
} {
  const used = new Set<TechniqueName>();
  let needsTrial = false;
  for (const puzzle of puzzles) {
    const sheet = new Worksheet(layoutOf(puzzle)).load(gridOf(puzzle.rows));
    for (const { technique } of roundsOf(sheet)) used.add(technique.name);
    needsTrial ||= sheet.emptyCells > 0;
  }
  const techniques = TECHNIQUES.map(({ name }) => name).filter((name) => used.has(name));
  return { techniques, needsTrial };
}

/** Some techniques are explained as a change to another, which must then be taught too. */
const BUILDS_ON: Partial<Record<TechniqueName, TechniqueName>> = {
  "naked-triple": "naked-pair",
  "hidden-triple": "hidden-pair",
  swordfish: "x-wing",
  "xyz-wing": "xy-wing",
};

function furtherMethods(needed: readonly TechniqueName[], locale: Locale): SudokuPassage[] {
  if (needed.length === 0) return [];
  const say = TEXT.in(locale);
  const basics = TECHNIQUES.flatMap(({ name }) =>
    name in PATTERNS ? [name as keyof typeof PATTERNS] : [],
  );
  const passages = basics.flatMap((basic): SudokuPassage[] => {
    const changes = needed.filter((name) => BUILDS_ON[name] === basic);
    if (!needed.includes(basic) && changes.length === 0) return [];
    const text = say(`method.${basic}`);
    if (text === "") return [];
    return [
      { type: "paragraph", text: sentences(text, ...changes.map((name) => say(`method.${name}`))) },
      {
        type: "picture",
        caption: say(`picture.${basic}`),
        draw: (frame) => drawMarks(PATTERNS[basic], frame),
      },
    ];
  });
  return [
    { type: "heading", text: say("further.heading") },
    { type: "paragraph", text: say("further.marks") },
    ...passages,
  ];
}
