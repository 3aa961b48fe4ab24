import type { Page } from "../../../kit/kind.ts";
import type { Localised } from "../../../kit/language.ts";
import { deduce, started } from "../make/kriss-kross/deduction.ts";
import { diagramOf, textIn, type WordSlot } from "../model/slots.ts";
import type { KrissKrossPuzzle, LetterSolution } from "../schema.ts";
import { drawFilledGrid } from "./grid.ts";
import { wordSettings } from "./lists.ts";
import { drawSheet } from "./sheet.ts";

const HINTED_WORDS = 2;

interface Wording {
  readonly rules: string;
  readonly starters: string;
  readonly tips: readonly string[];
  readonly walkThrough: string;
  readonly example: { readonly puzzle: KrissKrossPuzzle; readonly solution: LetterSolution };
  place(word: string, slot: WordSlot): string;
}

const WORDING: Localised<Wording> = {
  en: {
    rules:
      "Write every word of the list into the grid, one letter to a white square. Words read across from left to right, or down. Each is used once, and where two cross they share a letter. There is exactly one way to do it.",
    starters: "Letters that are already printed in a grid are there to start you off.",
    tips: [
      "Begin with a length that has only one word, or very few.",
      "Each word that you write gives letters to the words that cross it. Tick it off the list.",
      "If several words fit, look at the crossings: a word is wrong if nothing on the list could cross it.",
    ],
    walkThrough:
      "In the example only PLANET has six letters. The four-letter word through its L must be LEAF, which leaves TREE. The F of LEAF begins FIG, and the last E of TREE begins ELM.",
    example: {
      puzzle: {
        rows: ["......##", "#.###.##", "#.###.##", "#...#..."],
        words: ["ELM", "FIG", "LEAF", "TREE", "PLANET"],
      },
      solution: { rows: ["PLANET##", "#E###R##", "#A###E##", "#FIG#ELM"] },
    },
    place: (word, { direction, x, y }) =>
      `${word} goes ${direction} from row ${y + 1}, column ${x + 1}.`,
  },
  de: {
    rules:
      "Tragen Sie alle Wörter der Liste in das Gitter ein, je einen Buchstaben in ein weißes Feld. Die Wörter laufen von links nach rechts oder von oben nach unten. Jedes kommt einmal vor, und wo sich zwei kreuzen, teilen sie sich einen Buchstaben. Es gibt genau eine Lösung.",
    starters: "Buchstaben, die schon im Gitter stehen, helfen beim Einstieg.",
    tips: [
      "Beginnen Sie mit einer Länge, zu der es nur ein Wort oder ganz wenige gibt.",
      "Jedes eingetragene Wort liefert Buchstaben für die Wörter, die es kreuzen. Haken Sie es in der Liste ab.",
      "Passen mehrere Wörter, helfen die Kreuzungen: Ein Wort ist falsch, wenn keines aus der Liste es kreuzen könnte.",
    ],
    walkThrough:
      "Im Beispiel hat nur GARTEN sechs Buchstaben. An seinem A beginnt ein Wort mit vier Buchstaben, also AULA, und für das N bleibt NEST. Am letzten A von AULA beginnt AST, am T von NEST beginnt TAU.",
    example: {
      puzzle: {
        rows: ["......##", "#.###.##", "#.###.##", "#...#..."],
        words: ["AST", "TAU", "AULA", "NEST", "GARTEN"],
      },
      solution: { rows: ["GARTEN##", "#U###E##", "#L###S##", "#AST#TAU"] },
    },
    place: (word, { direction, x, y }) =>
      `${word} steht ${direction === "across" ? "waagerecht" : "senkrecht"} ab Zeile ${y + 1}, Spalte ${x + 1}.`,
  },
};

export const krissKrossPage: Page<"kriss-kross"> = {
  title: (language) => ({ en: "Kriss-Kross", de: "Wortgitter" })[language],

  draw: ({ rows, words }, frame) =>
    drawSheet(
      {
        diagram: diagramOf(rows),
        isNumbered: false,
        settings: (size) => wordSettings(words, frame, size),
        remedy: "Lower use, or width and height.",
      },
      frame,
    ),

  drawAnswer: (_, { rows }, frame) => drawFilledGrid(rows, frame),

  lesson(puzzles, language) {
    const { rules, starters, tips, walkThrough, example } = WORDING[language];
    const hasStarters = puzzles.some(({ rows }) => /[^#.]/.test(rows.join("")));
    return [
      { type: "paragraph", text: hasStarters ? `${rules} ${starters}` : rules },
      { type: "list", items: tips },
      { type: "example", ...example },
      { type: "paragraph", text: walkThrough },
    ];
  },

  /** A puzzle from elsewhere may be beyond our techniques. Its longest words are then given away. */
  hint({ rows, words }, solution, language) {
    const { slots, cells } = diagramOf(solution.rows);
    const deduced = deduce(started(diagramOf(rows), words), 3).steps.map(
      (step) => slots[step.slot],
    );
    const longest = slots.toSorted((a, b) => b.cells.length - a.cells.length);
    return [...new Set([...deduced, ...longest])]
      .slice(0, HINTED_WORDS)
      .map((slot) => WORDING[language].place(textIn(slot, cells), slot))
      .join(" ");
  },
};
