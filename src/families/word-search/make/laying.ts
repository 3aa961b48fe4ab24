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
  const deck = deckOf(directions, waiting.length, recipe.steepest, random);

  for (let turn = 0; turn < TURNS_PER_WORD * words.length; turn++) {
    const word = waiting.pop() as string;
    const allowed = twins.has(word) ? twoWay : directions;
    const dealt = allowed.filter((direction) => direction === deck[turn]);
    const wishes = { crossing: recipe.crossing, lure: lureFor(secret, board) };
    const run =
      board.bestPlace(word, { ...wishes, directions: dealt }, random) ??
      board.bestPlace(word, { ...wishes, directions: allowed, crossing: 1 }, random) ??
      board.bestPlace(word, { directions: allowed, crossing: 20, mayDisplace: true }, random);
    if (!run || !budget.spend(grid.cells.length)) return undefined;
    waiting.push(...board.lay(run).map((displaced) => displaced.word));
    if (waiting.length > 0) continue;

    const [stray] = unwanted.flatMap((trie) => strays(grid, trie, board.runs));
    if (!stray) {
      board.runs.push(...board.runs.filter((own) => twins.has(own.word)).map(backwards));
      return board;
    }
    const culprit = random.pick(
      board.runs.filter(({ cells }) => cells.some((cell) => stray.cells.includes(cell))),
    );
    board.lift(culprit);
    waiting.push(culprit.word);
  }
  return undefined;
}

function backwards({ word, direction, cells }: Run): Run {
  return { word: reversed(word), direction: opposite(direction), cells: cells.toReversed() };
}

/** The directions in turn, so that none is left out, with the plainest in place of any that is too steep. */
function deckOf(
  directions: readonly Direction[],
  count: number,
  steepest: number,
  random: Random,
): Direction[] {
  const round = random.shuffle([...directions]);
  const [plainest] = directions.toSorted((a, b) => DIRECTION_POINTS[a] - DIRECTION_POINTS[b]);
  const deck: Direction[] = [];
  for (let [next, points] = [0, 0]; deck.length < count; ) {
    const due = round[next % round.length];
    const isAffordable = points + DIRECTION_POINTS[due] <= steepest * (deck.length + 1);
    deck.push(isAffordable ? due : plainest);
    points += DIRECTION_POINTS[isAffordable ? due : plainest];
    next += Number(isAffordable);
  }
  return random.shuffle(deck);
}
