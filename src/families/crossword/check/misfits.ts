// The plain reasons why a list cannot be written into a diagram: those that point at one word or one
// entry, and so most likely at a slip of the pen.

import { counted, named, type Reason } from "../../../proof/checker.ts";
import { tally } from "../../../proof/search.ts";
import { cellsOf, type Diagram } from "./diagram.ts";
import { type Candidates, crossingsOf, fittingWords, type Word } from "./fill-in.ts";

export function lengthsDiffer({ entries }: Diagram, words: readonly string[]): Reason | undefined {
  const needed = tally(entries.map(({ squares }) => squares.length));
  const listed = tally(words.map((word) => [...word].length));
  for (const length of [...needed.keys(), ...listed.keys()]) {
    const [runs, offered] = [needed.get(length) ?? 0, listed.get(length) ?? 0];
    if (runs === offered) continue;
    const grid = `${counted(runs, "run")} of ${counted(length, "cell")}`;
    return { detail: `The grid has ${grid}, but the list has ${counted(offered, "such word")}.` };
  }
  return undefined;
}

export function misfit(diagram: Diagram, words: readonly Word[]): Reason | undefined {
  const fitting = fittingWords(diagram, words);
  const crossed = crossable(diagram, fitting);
  const [givens, crossers] = ["the given letters", "the words that could cross it"];
  return (
    emptyEntry(diagram, fitting, givens) ??
    homelessWord(words, fitting, givens) ??
    homelessWord(words, crossed, crossers) ??
    emptyEntry(diagram, crossed, crossers)
  );
}

/** Per entry, the candidates for which each crossing entry has a word with the same letter. */
function crossable(diagram: Diagram, fitting: Candidates): Candidates {
  return crossingsOf(diagram).map((crossings, entry) =>
    crossings.reduce((kept, { entry: other, place, otherPlace }) => {
      const offers = new Map<string, Word[]>();
      for (const word of fitting[other]) {
        const letter = word.letters[otherPlace];
        // Two are enough to have one that is not the word itself.
        offers.set(letter, [word, ...(offers.get(letter) ?? []).slice(0, 1)]);
      }
      return kept.filter((word) =>
        offers.get(word.letters[place])?.some((offer) => offer !== word || word.copies > 1),
      );
    }, fitting[entry]),
  );
}

function emptyEntry(diagram: Diagram, candidates: Candidates, cause: string): Reason | undefined {
  const entry = diagram.entries.find((_, index) => candidates[index].length === 0);
  if (!entry) return undefined;
  const cells = cellsOf(diagram, entry.squares);
  const detail = `No word fits the run ${entry.direction} from ${named(cells[0])}: each clashes with ${cause}.`;
  return { detail, evidence: { type: "cells", cells } };
}

function homelessWord(
  words: readonly Word[],
  candidates: Candidates,
  cause: string,
): Reason | undefined {
  const housed = new Set(candidates.flat());
  const homeless = words.filter((word) => !housed.has(word)).map(({ text }) => text);
  if (homeless.length === 0) return undefined;
  const others = homeless.length > 1 ? ` So it is with ${listed(homeless.slice(1))}.` : "";
  return { detail: `${homeless[0]} fits nowhere: in every run it clashes with ${cause}.${others}` };
}

const MOST_WORDS_NAMED = 5;

function listed(words: readonly string[]): string {
  const more = words.length - MOST_WORDS_NAMED;
  return words.slice(0, MOST_WORDS_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
