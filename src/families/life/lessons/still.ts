import type { Passage } from "../../../kit/kind.ts";
import type { Language } from "../../../kit/language.ts";
import { stillProblem } from "../model/clues.ts";
import type { StillPuzzle } from "../schema.ts";
import { cellsNamed, picture, rulesOfLife } from "./basics.ts";
import { METHOD, suppositions } from "./method.ts";

const EXAMPLE = {
  puzzle: { rows: ["?????", "2????", "??5??", "?4???", "2?4?2"] },
  solution: { rows: ["...o.", ".ooo.", "o....", "o.oo.", ".o.o."] },
};
const TWO_STEPS_ON = ["?????", "2????", "??5??", "o4o??", "2o4?2"];

/** A puzzle, with its marks at the point where single clues run out. */
export const STUCK = {
  givens: ["2????", "2????", "2?4??", "?4???", "?????"],
  marks: ["2o???", "2oo??", "2.4??", "o4o??", "oo.??"],
};

const en = {
  task:
    "A still life is a pattern that never changes: every live cell has 2 or 3 live neighbours, " +
    "and no dead cell has exactly 3. Mark each white cell as live or dead to make one. A number " +
    "is a dead cell, and tells how many of its neighbours are live. Exactly one answer is right.",
  outside:
    "The cells outside the grid are dead, and nothing may be born there either. So three live " +
    "cells never stand side by side along an edge.",
  steps: [
    "The 2 at A5 has three neighbours. B4 holds a number and is dead, so A4 and B5 are live.",
    "B5 needs at least 2 live neighbours to survive. It has A4, and of the others only C4 is " +
      "still white. So C4 is live.",
  ],
  caption:
    "The example after these steps. Every cell is a clue, with or without a number: it must " +
    "stay as it is.",
  supposition:
    "In this puzzle, suppose that D3 is live. Then C2 has B1, B2 and D3, all the live " +
    "neighbours that it may have, so C1, D1 and D2 are dead. But C1 then has exactly 3 live " +
    "neighbours, B1, B2 and C2, and would be born. So D3 is dead.",
};

const de: typeof en = {
  task:
    "Ein Stillleben ist ein Muster, das sich nie ändert: Jede lebende Zelle hat 2 oder 3 lebende " +
    "Nachbarn, und keine tote hat genau 3. Markieren Sie jede weiße Zelle so als lebendig oder " +
    "tot, dass ein Stillleben entsteht. Eine Zahl ist eine tote Zelle und gibt an, wie viele " +
    "ihrer Nachbarn leben. Es gibt genau eine Lösung.",
  outside:
    "Die Zellen außerhalb des Gitters sind tot, und auch dort darf nichts geboren werden. Am Rand " +
    "stehen also nie drei lebende Zellen nebeneinander.",
  steps: [
    "Die 2 auf A5 hat drei Nachbarn. B4 trägt eine Zahl und ist tot, also leben A4 und B5.",
    "B5 braucht zum Überleben mindestens 2 lebende Nachbarn. A4 ist einer, und von den übrigen " +
      "ist nur noch C4 weiß. Also lebt C4.",
  ],
  caption:
    "Das Beispiel nach diesen Schritten. Jede Zelle ist ein Hinweis, mit oder ohne Zahl: Sie " +
    "muss bleiben, wie sie ist.",
  supposition:
    "Angenommen, in diesem Rätsel lebt D3. Dann hat C2 mit B1, B2 und D3 schon alle erlaubten " +
    "Nachbarn, und C1, D1 und D2 sind tot. C1 hat dann aber genau 3 lebende Nachbarn, B1, B2 und " +
    "C2, und würde geboren. Also ist D3 tot.",
};

export function stillLesson(
  puzzles: readonly StillPuzzle[],
  language: Language,
): Passage<"life-still">[] {
  const [words, method] = [{ en, de }[language], METHOD[language]];
  const worked = { rows: TWO_STEPS_ON, givens: EXAMPLE.puzzle.rows, hasCoordinates: true };
  const stuck = { rows: STUCK.marks, givens: STUCK.givens, hasCoordinates: true };
  const supposition = picture([{ ...stuck, framed: cellsNamed("C2", "C1") }], words.supposition);
  return [
    ...rulesOfLife(language),
    { type: "heading", text: method.task },
    { type: "paragraph", text: words.task },
    { type: "paragraph", text: words.outside },
    { type: "example", ...EXAMPLE },
    { type: "heading", text: method.firstSteps },
    { type: "list", items: words.steps },
    picture([worked], words.caption),
    ...suppositions(puzzles.map(stillProblem), supposition, language),
  ];
}
