/**
 * Lays every word, the longest first. A word that finds no room displaces others, which are laid
 * again, and so is a word that spells something unwanted with its neighbours. None is ever dropped.
 */

import type { Budget } from "../../../kit/budget.ts";
import type { Random } from "../../../kit/random.ts";
import { opposite } from "../model/directions.ts";
import type { Run } from "../model/grid.ts";
import { strays, type Trie } from "../model/sightings.ts";
import { DIRECTION_POINTS } from "../model/snags.ts";
import { lengthOf, reversed } from "../model/spelling.ts";
import type { Direction } from "../schema.ts";
import { Board } from "./board.ts";
import { lureFor } from "./message.ts";
import type { Settings } from "./plan.ts";
import type { Recipe } from "./recipes.ts";

/** How often each word may be laid, on average, before a fresh start does better. */
const TURNS_PER_WORD = 40;

/** Steps for each cell of a grid that is searched for unwanted words. */
const SCAN_STEPS = 4;

export function layWords(
  { blank, words, directions, secret }: Settings,
  recipe: Recipe,
  unwanted: readonly Trie[],
  random: Random,
  budget: Budget,
): Board | undefined {
  const board = new Board(blank);
  const { grid } = board;
  const hasTwin = (word: string): boolean =>
    word !== reversed(word) && words.includes(reversed(word));
  const twins = new Set(words.filter(hasTwin));
  const twoWay = directions.filter((direction) => directions.includes(opposite(direction)));
  const waiting = random
    .shuffle(words.filter((word) => !twins.has(word) || word < reversed(word)))
    .sort((a, b) => lengthOf(a) - lengthOf(b));
  const deck = deckOf(directions, waiting.length, recipe.steepness, random);
  const lifted = new Set<string>();

  for (let turn = 0; turn < TURNS_PER_WORD * words.length; turn++) {
    const word = waiting.pop() as string;
    const allowed = twins.has(word) ? twoWay : directions;
    // A word that was lifted has no wishes, since they would lead it back to the same place.
    const wishes = lifted.has(word)
      ? { directions: [random.pick(allowed)], crossing: 0 }
      : {
          directions: allowed.filter((direction) => direction === deck[turn]),
          crossing: recipe.crossing,
          lure: lureFor(secret, board),
        };
    const run =
      board.bestPlace(word, wishes, random) ??
      board.bestPlace(word, { ...wishes, directions: allowed, crossing: 1 }, random) ??
      board.bestPlace(word, { directions: allowed, crossing: 20, mayDisplace: true }, random);
    if (
      !run ||
      !budget.spend(
        grid.cells.length * (wishes.directions.includes(run.direction) ? 1 : allowed.length),
      )
    )
      return undefined;
    waiting.push(...board.lay(run).map((displaced) => displaced.word));
    if (waiting.length > 0) continue;

    budget.spend(SCAN_STEPS * grid.cells.length);
    const found = unwanted.flatMap((trie) => strays(grid, trie, board.runs));
    if (found.length === 0) {
      board.runs.push(...board.runs.filter((own) => twins.has(own.word)).map(backwards));
      return board;
    }
    for (const culprit of culpritsOf(found, board.runs, random)) {
      board.lift(culprit);
      waiting.push(culprit.word);
      lifted.add(culprit.word);
    }
  }
  return undefined;
}

/** For each stray, one of the words that lend it a letter. */
function culpritsOf(found: readonly Run[], runs: readonly Run[], random: Random): Set<Run> {
  const lenders = (stray: Run): Run[] =>
    runs.filter(({ cells }) => cells.some((cell) => stray.cells.includes(cell)));
  return new Set(found.map((stray) => random.pick(lenders(stray))));
}

function backwards({ word, direction, cells }: Run): Run {
  return { word: reversed(word), direction: opposite(direction), cells: cells.toReversed() };
}

/** The directions in turn, passing over any that would take their mean points out of the range. */
function deckOf(
  directions: readonly Direction[],
  count: number,
  [least, most]: Recipe["steepness"],
  random: Random,
): Direction[] {
  let round = random.shuffle([...directions]);
  const deck: Direction[] = [];
  for (let points = 0; deck.length < count; ) {
    const excess = (direction: Direction): number => {
      const mean = (points + DIRECTION_POINTS[direction]) / (deck.length + 1);
      return Math.max(0, least - mean, mean - most);
    };
    const next = round.reduce((best, other) => (excess(other) < excess(best) ? other : best));
    round = [...round.filter((other) => other !== next), next];
    deck.push(next);
    points += DIRECTION_POINTS[next];
  }
  return random.shuffle(deck);
}
