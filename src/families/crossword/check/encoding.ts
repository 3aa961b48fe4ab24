import { type Encoding, Formula } from "../../../proof/sat/formula.ts";
import type { LetterSolution } from "../schema.ts";
import { cellOf, type Diagram, spell, symbolsOf } from "./diagram.ts";
import { fittingWords, type Word, writeIn } from "./fill-in.ts";

/** A variable for each word that fits each entry, and one for each letter that a cell may get. */
export function encodeFillIn(diagram: Diagram, words: readonly Word[]): Encoding<LetterSolution> {
  const formula = new Formula();
  const { entries } = diagram;
  const choices = fittingWords(diagram, words).map((fitting, entry) => {
    const { direction, squares } = entries[entry];
    const where = `${direction} ${cellOf(diagram, squares[0]).join(" ")}`;
    const options = fitting.map((word) => ({
      word,
      variable: formula.variable(`${where} ${word.text}`),
    }));
    formula.exactly(1, variablesOf(options));
    return options;
  });

  const all = choices.flat();
  for (const word of words) {
    formula.exactly(word.copies, variablesOf(all.filter((choice) => choice.word === word)));
  }

  for (const [square, uses] of usesOfSquares(diagram, choices)) {
    const letters = new Set(uses.flatMap((use) => use.map(({ letter }) => letter)));
    for (const letter of letters) {
      // A cell holds a letter just when the word in each of its entries puts it there.
      const held = formula.variable(`cell ${cellOf(diagram, square).join(" ")} ${letter}`);
      for (const use of uses) {
        const putters = variablesOf(use.filter((choice) => choice.letter === letter));
        formula.add([-held, ...putters]);
        for (const putter of putters) formula.add([-putter, held]);
      }
    }
  }

  return {
    formula,
    decode(isTrue) {
      const chosen = all.filter(({ variable }) => isTrue(variable)).map(({ word }) => word);
      return writeIn(diagram, chosen);
    },
    exclude({ rows }) {
      const symbols = symbolsOf(rows);
      const chosen = choices.flatMap((options, entry) =>
        options.filter(({ word }) => word.text === spell(symbols, entries[entry])),
      );
      return variablesOf(chosen).map((variable) => -variable);
    },
  };
}

interface Choice {
  readonly word: Word;
  readonly variable: number;
}

/** The letter that each choice for one entry would put in one square. */
type Use = readonly { readonly letter: string; readonly variable: number }[];

function usesOfSquares({ entries }: Diagram, choices: readonly Choice[][]): Map<number, Use[]> {
  const uses = new Map<number, Use[]>();
  for (const [entry, { squares }] of entries.entries()) {
    for (const [place, square] of squares.entries()) {
      const use = choices[entry].map(({ word, variable }) => ({
        letter: word.letters[place],
        variable,
      }));
      uses.set(square, [...(uses.get(square) ?? []), use]);
    }
  }
  return uses;
}

function variablesOf(choices: readonly { readonly variable: number }[]): number[] {
  return choices.map(({ variable }) => variable);
}
