/** The rules of a word search: each listed word can be read along a straight line of the grid. */

import { budgetOf, requireAtMost } from "../../../proof/budget.ts";
import {
  type Checker,
  counted,
  type Fault,
  faultAt,
  named,
  type Traits,
} from "../../../proof/checker.ts";
import { CLAIMS } from "../../../proof/record.ts";
import { solvedStates, tally } from "../../../proof/search.ts";
import { faultInSpellings } from "../../../proof/spellings.ts";
import {
  DIRECTIONS,
  type Placement,
  type WordSearchPuzzle,
  type WordSearchSolution,
  wordSearchPuzzleSchema,
  wordSearchSolutionSchema,
} from "../schema.ts";
import { inCapitals } from "./capitals.ts";
import {
  cellsOf,
  directionsOf,
  haveSameCells,
  type Letters,
  placesOf,
  spareLetters,
} from "./places.ts";

const RULES = [
  "repeated-word",
  "misspelt-word",
  "wrong-direction",
  "unlisted-word",
  "unplaced-word",
  "misplaced-word",
  "inside-word",
  "secret-too-long",
] as const;
type Rule = (typeof RULES)[number];
type Finding = Fault<Rule> | undefined;
type Places = ReadonlyMap<string, readonly Placement[]>;

/** 500 by 500, and more words than a poster holds. */
const MOST_CELLS = 250_000;
const MOST_WORDS = 5000;

export const wordSearchChecker: Checker<"word-search", Rule> = {
  kind: "word-search",
  puzzle: wordSearchPuzzleSchema,
  solution: wordSearchSolutionSchema,
  rules: RULES,
  claims: CLAIMS,
  respell: inCapitals,
  traitsOf,
  read(puzzle, budget) {
    const { rows, words } = puzzle;
    requireAtMost(MOST_CELLS, rows.length * [...rows[0]].length, "cells in a word search");
    requireAtMost(MOST_WORDS, words.length, "words in a word search");
    const letters = rows.map((row) => [...row]);
    const places = placesOf(words, letters, budget);
    const missing = words.filter((word) => places.get(word)?.length === 0);
    return (
      repeatedWord(words) ??
      faultInSpellings(words, puzzle.spellings ?? {}) ??
      wrongDirection(puzzle, places) ?? {
        faultIn: ({ placements }) =>
          faultInList(words, placements) ?? faultInPlaces(placements, letters, places),
        *solutions() {
          if (missing.length > 0) return;
          for (const placements of combinations([...places.values()])) {
            budget.spend(words.length);
            yield { placements };
          }
        },
        isSame: (own, found) => moved(own, found).length === 0,
        difference: (one, other) => moved(one, other).map(twoPlaces).join(" "),
        obstacle: () => ({ detail: `The grid has no place for ${missing.join(", ")}.` }),
        faultInUniqueness: ({ placements }) => secretTooLong(puzzle, letters, placements),
      }
    );
  },
};

/** Every way to take one place from each list. */
function* combinations(lists: readonly (readonly Placement[])[]): Generator<Placement[]> {
  const fixed = lists.map(([first]) => first);
  const open = [...lists.keys()].filter((at) => lists[at].length > 1);
  const choices = solvedStates<readonly Placement[]>({
    root: [],
    isSolved: (chosen) => chosen.length === open.length,
    *branches(chosen) {
      for (const place of lists[open[chosen.length]]) yield [...chosen, place];
    },
  });
  for (const chosen of choices) {
    const placements = [...fixed];
    for (const [at, place] of chosen.entries()) placements[open[at]] = place;
    yield placements;
  }
}

function repeatedWord(words: readonly string[]): Finding {
  const [word] = [...tally(words)].find(([, count]) => count > 1) ?? [];
  return word ? { rule: "repeated-word", detail: `${word} is in the list twice.` } : undefined;
}

function wrongDirection({ directions }: WordSearchPuzzle, places: Places): Finding {
  if (!directions) return undefined;
  const isAsTold = (place: Placement): boolean =>
    directionsOf(place).some((direction) => directions.includes(direction));
  const [stray] = [...places.values()].find((own) => own.length > 0 && !own.some(isAsTold)) ?? [];
  if (!stray) return undefined;
  const detail = `${stray.word} runs ${directionsOf(stray)[0]}, but the puzzle names only ${directions.join(", ")}.`;
  return faultAt("wrong-direction", detail, cellsOf(stray));
}

function faultInList(words: readonly string[], placements: readonly Placement[]): Finding {
  const unplaced = new Set(words);
  for (const { word } of placements) {
    if (unplaced.delete(word)) continue;
    const why = words.includes(word) ? " twice" : ", which is not in the list";
    return { rule: "unlisted-word", detail: `The solution places ${word}${why}.` };
  }
  if (unplaced.size === 0) return undefined;
  return { rule: "unplaced-word", detail: `The solution lacks ${[...unplaced].join(", ")}.` };
}

function faultInPlaces(
  placements: readonly Placement[],
  letters: Letters,
  places: Places,
): Finding {
  for (const placement of placements) {
    const { word } = placement;
    const cells = cellsOf(placement);
    if (cells.map(([x, y]) => letters[y]?.[x]).join("") !== word) {
      const shown = cells.filter(([x, y]) => letters[y]?.[x] !== undefined);
      return faultAt("misplaced-word", `The grid does not read ${word} ${span(placement)}.`, shown);
    }
    if (!places.get(word)?.some((place) => haveSameCells(place, placement))) {
      const detail = `${word} ${span(placement)} lies within a longer word of the list.`;
      return faultAt("inside-word", detail, cells);
    }
  }
  return undefined;
}

function secretTooLong(
  puzzle: WordSearchPuzzle,
  letters: Letters,
  placements: readonly Placement[],
): Finding {
  if (!puzzle.secret) return undefined;
  const [needed, spare] = [secretLength(puzzle), spareLetters(letters, placements).length];
  if (needed <= spare) return undefined;
  const detail = `The message has ${counted(needed, "letter")}, but the words leave ${spare}.`;
  return { rule: "secret-too-long", detail };
}

function secretLength({ secret = [] }: WordSearchPuzzle): number {
  return secret.reduce((sum, length) => sum + length, 0);
}

/** The words that lie elsewhere in the other solution. */
function moved(one: WordSearchSolution, other: WordSearchSolution): Placement[][] {
  const rivals = new Map(other.placements.map((place) => [place.word, place]));
  return one.placements.flatMap((place) => {
    const rival = rivals.get(place.word);
    return rival && !haveSameCells(place, rival) ? [[place, rival]] : [];
  });
}

function twoPlaces([one, other]: readonly Placement[]): string {
  return `${one.word} lies ${span(one)}, and ${span(other)}.`;
}

function span({ from, to }: Placement): string {
  return `from ${named(from)} to ${named(to)}`;
}

/** `secret` is what the spare letters do spell, so a plan can demand its own message. */
function traitsOf(puzzle: WordSearchPuzzle): Traits {
  const { rows, words, secret, directions = DIRECTIONS } = puzzle;
  const letters = rows.map((row) => [...row]);
  const places = secret ? [...placesOf(words, letters, budgetOf()).values()].flat() : [];
  return {
    width: letters[0].length,
    height: rows.length,
    words: words.length,
    directions: DIRECTIONS.filter((direction) => directions.includes(direction)).join(" "),
    secret: spareLetters(letters, places).slice(0, secretLength(puzzle)).join(""),
  };
}
