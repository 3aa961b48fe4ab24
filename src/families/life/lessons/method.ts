/** What the lessons of the puzzles share: their headings, and how far reasoning has to go. */

import type { Language } from "../../../kit/language.ts";
import type { Problem } from "../model/clues.ts";
import { deduce, LONGEST_CHAIN } from "../model/deduction.ts";
import type { Prose } from "./basics.ts";

const en = {
  task: "Your task",
  firstSteps: "The first steps",
  oneAtATime: "You never need to guess: one clue at a time always decides something.",
  stuck: "When no single clue helps",
  suppose:
    "You never need to guess. Suppose that a cell is live, or dead, and pencil in what one clue " +
    "then forces. If that breaks another clue, the cell must be the opposite. Look where two " +
    "nearly finished clues share white cells. A medium puzzle needs no more than this. In a hard " +
    "one, the chain may run through up to four clues.",
};

const de: typeof en = {
  task: "Ihre Aufgabe",
  firstSteps: "Die ersten Schritte",
  oneAtATime: "Raten müssen Sie nie: Stets hilft ein einzelner Hinweis weiter.",
  stuck: "Wenn kein einzelner Hinweis hilft",
  suppose:
    "Raten müssen Sie nie. Nehmen Sie an, eine Zelle sei lebendig oder tot, und notieren Sie, was " +
    "ein Hinweis dann erzwingt. Widerspricht das einem anderen Hinweis, so gilt das Gegenteil. " +
    "Suchen Sie dort, wo sich zwei fast erledigte Hinweise weiße Zellen teilen. Für mittlere " +
    "Rätsel genügt das. In schweren kann die Kette über bis zu vier Hinweise laufen.",
};

export const METHOD = { en, de };

/** Teaches suppositions by the worked one, but only to a reader who will need them. */
export function suppositions(
  problems: readonly Problem[],
  worked: Prose,
  language: Language,
): Prose[] {
  const words = METHOD[language];
  if (problems.every((problem) => deduce(problem, LONGEST_CHAIN.easy).isFinished)) {
    return [{ type: "paragraph", text: words.oneAtATime }];
  }
  return [
    { type: "heading", text: words.stuck },
    { type: "paragraph", text: words.suppose },
    worked,
  ];
}
