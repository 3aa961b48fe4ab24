import type { Page } from "../../../kit/kind.ts";
import type { Localised } from "../../../kit/language.ts";
import type { Rows } from "../../../proof/grid.ts";
import { cluedPuzzle } from "../model/numbering.ts";
import { diagramOf, textIn } from "../model/slots.ts";
import { underByline } from "./byline.ts";
import { drawFilledGrid } from "./grid.ts";
import { clueSettings, DIRECTION_NAMES } from "./lists.ts";
import { drawSheet } from "./sheet.ts";

const HINTED_WORDS = 2;

interface Wording {
  readonly rules: string;
  readonly lengths: string;
  readonly advice: string;
  readonly example: Rows;
  readonly clues: Readonly<Record<string, string>>;
  readonly walkThrough: string;
  readonly is: string;
}

const WORDING: Localised<Wording> = {
  en: {
    rules:
      "Answer each clue, and write the answer into the grid from the square with the clue's number, one letter to a white square. Across answers run from left to right, and Down answers from top to bottom. Spaces, hyphens and accents are left out.",
    lengths: "Figures in brackets give the length of an answer, or of each of its words.",
    advice:
      "Start with the clues that you are sure of: their letters help with the answers that cross them.",
    example: ["BREAD", "E#A#R", "ANGLE", "C#L#S", "HEELS"],
    clues: {
      BREAD: "Baker's loaf",
      ANGLE: "Where two lines meet",
      HEELS: "Backs of the feet",
      BEACH: "Sandy shore",
      EAGLE: "Large bird of prey",
      DRESS: "Put clothes on",
    },
    walkThrough:
      "In the example, 1 Across is BREAD. Its B, E and D begin the three Down answers: BEACH, EAGLE and DRESS. Those in turn give three letters each of 4 Across, ANGLE, and 5 Across, HEELS.",
    is: "is",
  },
  de: {
    rules:
      "Tragen Sie die Antwort auf jede Frage ab dem Feld mit ihrer Nummer ein, je einen Buchstaben in ein weißes Feld: waagerecht von links nach rechts, senkrecht von oben nach unten. Ä, Ö und Ü werden zu AE, OE und UE, ß wird zu SS. Leerzeichen und Bindestriche entfallen.",
    lengths: "Zahlen in Klammern nennen die Länge der Antwort oder ihrer einzelnen Wörter.",
    advice:
      "Beginnen Sie mit den Fragen, bei denen Sie sicher sind: Deren Buchstaben helfen bei den kreuzenden Wörtern.",
    example: ["TAFEL", "A#I#A", "SESAM", "S#C#P", "ECHSE"],
    clues: {
      TAFEL: "Darauf schreibt Kreide",
      SESAM: "Körner auf Brötchen",
      ECHSE: "Kleines Kriechtier",
      TASSE: "Gefäß für Kaffee",
      FISCH: "Tier mit Kiemen",
      LAMPE: "Sie spendet Licht",
    },
    walkThrough:
      "Im Beispiel ist 1 waagerecht TAFEL. Mit T, F und L beginnen die drei senkrechten Wörter: TASSE, FISCH und LAMPE. Sie liefern wiederum je drei Buchstaben von 4 waagerecht, SESAM, und 5 waagerecht, ECHSE.",
    is: "ist",
  },
};

export const crosswordPage: Page<"crossword"> = {
  title: (language) => ({ en: "Crosswords", de: "Kreuzworträtsel" })[language],

  draw(puzzle, frame) {
    const sheet = {
      diagram: diagramOf(puzzle.rows),
      isNumbered: true,
      settings: (size: number) => clueSettings(puzzle, frame, size),
      remedy: "Lower width and height or use, or shorten the clues.",
    };
    return underByline(puzzle, frame, (room) => drawSheet(sheet, room));
  },

  drawAnswer: (_, { rows }, frame) => drawFilledGrid(rows, frame),

  lesson(puzzles, language) {
    const { rules, lengths, advice, example, clues, walkThrough } = WORDING[language];
    const hasLengths = puzzles.some(({ across, down }) =>
      [...across, ...down].some((it) => it.enumeration),
    );
    const puzzle = cluedPuzzle(example, "freeform", (word) => ({ clue: clues[word] }));
    return [
      { type: "paragraph", text: hasLengths ? `${rules} ${lengths}` : rules },
      { type: "paragraph", text: advice },
      { type: "example", puzzle, solution: { rows: example } },
      { type: "paragraph", text: walkThrough },
    ];
  },

  /** The longest answers, which give the most letters to others. */
  hint(_, solution, language) {
    const { slots, cells } = diagramOf(solution.rows);
    return slots
      .toSorted((a, b) => b.cells.length - a.cells.length)
      .slice(0, HINTED_WORDS)
      .map((slot) => {
        const name = `${slot.number} ${DIRECTION_NAMES[language][slot.direction]}`;
        return `${name} ${WORDING[language].is} ${textIn(slot, cells)}.`;
      })
      .join(" ");
  },
};
