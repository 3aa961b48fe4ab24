import type { Passage } from "../../../kit/kind.ts";
import type { Language } from "../../../kit/language.ts";
import type { Cell, Rows } from "../../../proof/grid.ts";
import { AFTER, BEFORE } from "../draw/puzzles.ts";
import { reverseProblem } from "../model/clues.ts";
import type { ReversePuzzle } from "../schema.ts";
import { cellsNamed, type Prose, picture, rulesOfEdges, rulesOfLife } from "./basics.ts";
import { METHOD, suppositions } from "./method.ts";

const EXAMPLE = {
  puzzle: {
    edges: "dead",
    next: [".....", "...oo", ".o.oo", "..o.o", "....."],
    givens: ["?????", "??.?.", "?.???", "?o...", "?????"],
  },
  solution: { rows: [".....", ".o.o.", "..ooo", ".o...", "....o"] },
} as const;
const TWO_STEPS_ON = ["???..", "??.o.", "?.?oo", "?o...", "?????"];

/** A puzzle, with its marks at the point where single clues run out. */
export const STUCK = {
  edges: "dead",
  next: [".ooo.", "o..o.", "o....", "oo...", "....."],
  givens: ["???..", "????.", "????.", "?..?.", "???.o"],
  marks: ["??o..", "??oo.", "????.", "?..?.", "???.o"],
} as const;

const en = {
  task:
    "You are shown a whole generation, After, and the shaded cells of the one that led to it, " +
    "Before. Mark each white cell of Before as live or dead. Exactly one answer is right.",
  clues:
    "Each cell of After is a clue to the same place in Before. If it is live, it had 3 live " +
    "neighbours there, or had 2 and was live itself. If it is dead, neither was so.",
  lines:
    "A bold number at the end of a row or column tells how many of its cells are live in Before.",
  steps: [
    "E3 is live in After, so in Before it had at least 2 live neighbours. It lies on a solid " +
      "border and E2, D4 and E4 are dead, which leaves only D2 and D3. Both are live.",
    "Two neighbours are too few for a birth, so E3 survived: it is live in Before as well.",
    "E2 is dead in Before and live in After, so it had exactly 3 live neighbours. D2, D3 and E3 " +
      "are those three. Its other neighbours, D1 and E1, are dead.",
  ],
  caption: "The example after these steps.",
  supposition:
    "In this puzzle, suppose that D3 is live. D2 survived, so C1, C2 and D3 are all the live " +
    "neighbours that it may have, and C3 is dead. That leaves D3 with C2, D2 and perhaps D4: 2 or " +
    "3 neighbours, so it would survive. But it is dead in After. So D3 is dead in Before.",
};

const de: typeof en = {
  task:
    "Sie sehen eine vollständige Generation (Nachher) und die grauen Zellen der Generation davor " +
    "(Vorher). Markieren Sie jede weiße Zelle als lebendig oder tot. Es gibt genau eine Lösung.",
  clues:
    "Jede Zelle im Gitter Nachher ist ein Hinweis. Lebt sie, so hatte sie vorher 3 lebende " +
    "Nachbarn, oder sie hatte 2 und lebte selbst. Ist sie tot, so traf beides nicht zu.",
  lines:
    "Eine fette Zahl am Ende einer Zeile oder Spalte gibt an, wie viele ihrer Zellen vorher leben.",
  steps: [
    "E3 lebt nachher, hatte also vorher mindestens 2 lebende Nachbarn. Die Zelle liegt am " +
      "durchgezogenen Rand, und E2, D4 und E4 sind tot. Es bleiben nur D2 und D3: Beide leben.",
    "Zwei Nachbarn reichen nicht für eine Geburt. E3 hat also überlebt und lebt auch vorher.",
    "E2 ist vorher tot und lebt nachher, hatte also genau 3 lebende Nachbarn: D2, D3 und E3. " +
      "Die übrigen Nachbarn, D1 und E1, sind tot.",
  ],
  caption: "Das Beispiel nach diesen Schritten.",
  supposition:
    "Angenommen, in diesem Rätsel lebt D3. D2 hat überlebt, darf also außer C1, C2 und D3 " +
    "keine lebenden Nachbarn haben: C3 ist tot. Für D3 bleiben C2, D2 und vielleicht D4, also 2 " +
    "oder 3 Nachbarn. D3 würde überleben, ist nachher aber tot. Also ist D3 schon vorher tot.",
};

export function reverseLesson(
  puzzles: readonly ReversePuzzle[],
  language: Language,
): Passage<"life-reverse">[] {
  const [words, method] = [{ en, de }[language], METHOD[language]];
  const hasCounts = puzzles.some((puzzle) => puzzle.rowCounts || puzzle.columnCounts);
  const firstSteps = { ...EXAMPLE.puzzle, marks: TWO_STEPS_ON };
  const supposition = progress(STUCK, cellsNamed("D2", "D3"), words.supposition, language);
  return [
    ...rulesOfLife(language),
    { type: "heading", text: method.task },
    { type: "paragraph", text: hasCounts ? `${words.task} ${words.lines}` : words.task },
    ...rulesOfEdges(puzzles, language),
    { type: "example", ...EXAMPLE },
    { type: "heading", text: method.firstSteps },
    { type: "paragraph", text: words.clues },
    { type: "list", items: words.steps },
    progress(firstSteps, cellsNamed("E3", "E2"), words.caption, language),
    ...suppositions(puzzles.map(reverseProblem), supposition, language),
  ];
}

/** A puzzle partly solved, with a frame around the clues that the text speaks of. */
function progress(
  { next, givens, marks }: ReversePuzzle & { readonly marks: Rows },
  framed: readonly Cell[],
  caption: string,
  language: Language,
): Prose {
  const shared = { hasCoordinates: true, framed };
  const before = { ...shared, rows: marks, givens, label: BEFORE[language] };
  return picture([before, { ...shared, rows: next, label: AFTER[language] }], caption);
}
