/** The rules of the sizes and variants in a section, and just the techniques that it needs. */

import type { Passage } from "../../../kit/kind.ts";
import type { Locale } from "../../../kit/language.ts";
import { sentences } from "../../../kit/phrasebook.ts";
import { drawMarks } from "../draw/marks.ts";
import { roundsOf } from "../model/deduction.ts";
import { layoutOf } from "../model/layout.ts";
import { gridOf } from "../model/symbols.ts";
import type { TechniqueName } from "../model/techniques.ts";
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
    ...rules(shown, locale).map(paragraph),
    example,
    paragraph(lead && sentences(lead, first)),
    { type: "heading", text: say("method.heading") },
    { type: "list", items: [say("method.only-place"), say("method.only-symbol")] },
    ...furtherMethods(techniques, locale),
    ...(needsTrial ? [paragraph(say("method.trial"))] : []),
  ];
}

function paragraph(text: string): SudokuPassage {
  return { type: "paragraph", text };
}

/** A variant's rule is a paragraph of its own, so that a later chapter need say only that. */
function rules(puzzles: readonly SudokuPuzzle[], locale: Locale): string[] {
  const say = TEXT.in(locale);
  const sizes = [...new Set(puzzles.map(({ rows }) => rows.length))].sort((a, b) => a - b);
  const symbolsOf = (size: number): string => {
    const last = SYMBOLS[size - 1];
    return say(size > 9 ? "symbols.letters" : "symbols.digits", { last });
  };
  const variantRule = (field: "regions" | "diagonals"): string[] => {
    const count = puzzles.filter((puzzle) => puzzle[field]).length;
    if (count === 0) return [];
    return [say(count === puzzles.length ? `rules.${field}` : `rules.some-${field}`)];
  };
  const isMixed = sizes.length > 1;
  const basics = sentences(
    say("rules.aim", { symbols: isMixed ? say("symbols.any") : symbolsOf(sizes[0]) }),
    ...sizes.map((size) => isMixed && say("rules.size", { size, symbols: symbolsOf(size) })),
    say("rules.one-solution"),
  );
  return [basics, ...variantRule("regions"), ...variantRule("diagonals")];
}

function needsOf(puzzles: readonly SudokuPuzzle[]): {
  techniques: Set<TechniqueName>;
  needsTrial: boolean;
} {
  const techniques = new Set<TechniqueName>();
  let needsTrial = false;
  for (const puzzle of puzzles) {
    const sheet = new Worksheet(layoutOf(puzzle)).load(gridOf(puzzle.rows));
    for (const { technique } of roundsOf(sheet)) techniques.add(technique.name);
    needsTrial ||= sheet.emptyCells > 0;
  }
  return { techniques, needsTrial };
}

/** Each technique that has a picture, with those that are explained as a change to it. */
const TOPICS = [
  ["locked"],
  ["naked-pair", "naked-triple"],
  ["hidden-pair", "hidden-triple"],
  ["x-wing", "swordfish"],
  ["xy-wing", "xyz-wing"],
] as const;

function furtherMethods(needed: ReadonlySet<TechniqueName>, locale: Locale): SudokuPassage[] {
  if (needed.size === 0) return [];
  const say = TEXT.in(locale);
  const topics = TOPICS.filter((names) => names.some((name) => needed.has(name)));
  return [
    { type: "heading", text: say("further.heading") },
    paragraph(say("further.marks")),
    ...topics.flatMap(([basic, change]): SudokuPassage[] => {
      const text = say(`method.${basic}`);
      if (text === "") return [];
      const caption = say(`picture.${basic}`);
      return [
        { type: "heading", text: say(`method.${basic}.heading`) },
        paragraph(text),
        { type: "picture", caption, draw: (frame) => drawMarks(PATTERNS[basic], frame) },
        ...(change && needed.has(change) ? [paragraph(say(`method.${change}`))] : []),
      ];
    }),
  ];
}
