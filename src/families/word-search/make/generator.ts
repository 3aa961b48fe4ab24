/** Lays the words and fills the rest, until a grid spells nothing unwanted and measures as its grade. */

import type { Budget } from "../../../kit/budget.ts";
import { UserError } from "../../../kit/errors.ts";
import type { Attempt, Generator } from "../../../kit/kind.ts";
import type { Random } from "../../../kit/random.ts";
import type { Supplies } from "../../../kit/supplies.ts";
import { GRADES } from "../../../proof/record.ts";
import { derivedStore } from "../../../words/derived-store.ts";
import { entriesOf, needsOf } from "../../../words/vocabulary.ts";
import { misfit } from "../draw/puzzle.ts";
import { type Trie, trieOf } from "../model/sightings.ts";
import { codesOf, lengthOf } from "../model/spelling.ts";
import type { WordSearchPuzzle } from "../schema.ts";
import type { Board } from "./board.ts";
import { USUAL_LIST } from "./hand.ts";
import { layWords } from "./laying.ts";
import { LONGEST_STRETCH, stretchesOf } from "./message.ts";
import { type Params, params } from "./params.ts";
import { plan, type Settings } from "./plan.ts";
import { rate } from "./rating.ts";
import { type Recipe, recipeOf } from "./recipes.ts";
import { fillSpares, plantDecoys } from "./spares.ts";

/** A step is a cell at which a word is tried. An attempt has enough for several of even the largest grids. */
const STEPS = { least: 1_000_000, grids: 8 };
/** About three seconds' worth. */
const STEPS_OF_PATIENCE = 30_000_000;
/** After so many grids, one more letter of a message may stand in a row. */
const GRIDS_PER_CONCESSION = 6;

const REMEDIES = {
  "no room":
    "The words do not all fit. Raise width and height, lower use, or allow more directions.",
  "no room for the message":
    "The words leave too few spare letters. Raise width and height, or shorten secret.",
  "unwanted words":
    "The spare letters keep spelling a listed or offensive word. Add words with other letters, or take out the shortest.",
  "too easy":
    "No grid came out as hard as its grade. Allow more directions, give longer words or a larger grid, or leave grade out.",
  "too hard":
    "No grid came out as easy as its grade. Raise width and height, add words with other letters, or leave grade out.",
};
type Setback = keyof typeof REMEDIES;

export const generator: Generator<"word-search", Params, Settings> = {
  version: 1,
  params,
  withTheme(asked, words) {
    if (asked.words === undefined) return { ...asked, words };
    throw new UserError("each theme brings its own words. Leave it out.", { key: "words" });
  },
  needs: ({ words = USUAL_LIST, block, mask = [] }) => [
    ...needsOf(words, block),
    ...[mask].flat().map((source) => ({ type: "mask", source }) as const),
  ],
  plan,
  demands: ({ blank, words, directions, secret }) => ({
    claim: "unique",
    traits: {
      width: blank[0].length,
      height: blank.length,
      words: words.length,
      directions: directions.join(" "),
      secret: secret.join(""),
    },
  }),
  misfit: (settings, page) => misfit(puzzleOf(settings, settings.blank), page),
  keepsOrder: ({ mask, secret }) => [mask, secret].some(Array.isArray),
  steps: stepsFor,
  patience: (settings) => Math.ceil(STEPS_OF_PATIENCE / stepsFor(settings)),
  generate,
};

function stepsFor({ blank, words }: Settings): number {
  return Math.max(STEPS.least, STEPS.grids * blank.length * blank[0].length * words.length);
}

function puzzleOf(
  { words, spellings, directions, secret }: Settings,
  rows: readonly string[],
): WordSearchPuzzle {
  return {
    rows,
    words,
    ...(spellings && { spellings }),
    directions,
    ...(secret.length > 0 && { secret: secret.map(lengthOf) }),
  };
}

const offensiveTries = derivedStore<Trie>();

/** What no line may spell, except within one listed word. */
function unwantedIn({ words, block, language }: Settings, supplies: Supplies): Trie[] {
  const offensive = supplies.offensive(language);
  const blocked = block ? entriesOf(block, language, supplies).map(({ word }) => word) : [];
  return [
    trieOf([...words, ...blocked.filter((word) => lengthOf(word) > 2)]),
    offensiveTries(offensive, "", () => trieOf(offensive)),
  ];
}

function generate(
  settings: Settings,
  random: Random,
  budget: Budget,
  supplies: Supplies,
): Attempt<"word-search"> {
  const { grade, credits } = settings;
  const unwanted = unwantedIn(settings, supplies);
  let recipe = recipeOf(grade);
  // With no grade to keep to, the directions that were asked for get equal shares.
  if (!grade) recipe = { ...recipe, steepness: [0, Infinity] };
  let setback: Setback = "no room";
  for (let grids = 0; budget.left > 0; grids++) {
    const board = layWords(settings, recipe, unwanted, random, budget);
    if (!board) continue;
    const stretch = LONGEST_STRETCH + Math.floor(grids / GRIDS_PER_CONCESSION);
    const unfilled = fill(board, settings, { recipe, stretch, unwanted }, random, budget);
    budget.spend(10 * board.grid.cells.length);
    if (unfilled) {
      setback = unfilled;
      continue;
    }
    const puzzle = puzzleOf(settings, board.grid.rows());
    const runs = board.runs.toSorted((a, b) => (a.word < b.word ? -1 : 1));
    const solution = { placements: runs.map((run) => board.grid.placementOf(run)) };
    const { grade: measured, ...measures } = rate(puzzle, solution);
    const shortfall = grade ? GRADES.indexOf(grade) - GRADES.indexOf(measured) : 0;
    if (shortfall === 0) {
      return {
        status: "made",
        puzzle,
        solution,
        grade: measured,
        measures,
        ...(credits.length > 0 && { credits }),
      };
    }
    setback = shortfall > 0 ? "too easy" : "too hard";
    recipe = nudged(recipe, Math.sign(shortfall));
  }
  return { status: "gave-up", reason: setback, detail: REMEDIES[setback] };
}

/** A little harder for 1, and a little easier for -1. */
function nudged(recipe: Recipe, towards: number): Recipe {
  const [least, most] = recipe.steepness;
  const within = (low: number, value: number, high: number): number =>
    Math.max(low, Math.min(high, value));
  return {
    ...recipe,
    steepness: [least + 0.15 * towards, most + 0.15 * towards],
    crossing: within(-1, recipe.crossing + 0.2 * towards, 2),
    decoys: within(0, recipe.decoys + 0.4 * towards, 8),
  };
}

function fill(
  board: Board,
  { words, directions, secret }: Settings,
  { recipe, stretch, unwanted }: { recipe: Recipe; stretch: number; unwanted: readonly Trie[] },
  random: Random,
  budget: Budget,
): Setback | undefined {
  const { grid, runs } = board;
  const message = codesOf(secret.join(""));
  const spare = grid.spareCells(runs);
  if (
    spare.length < message.length ||
    stretchesOf(secret, board).some(({ length }) => length > stretch)
  ) {
    return "no room for the message";
  }
  for (const [at, code] of message.entries()) grid.letters[spare[at]] = code;
  plantDecoys(grid, words, recipe.decoys, directions, random);
  const free = new Set(spare.slice(message.length));
  return fillSpares(grid, runs, free, unwanted, random, budget) ? undefined : "unwanted words";
}
