/**
 * Solving Buckets as a reader does, with the ideas of the lesson.
 *
 * Invariant: a *way* is three heights that fill a bucket, and every way of the answer stays open
 * until it is taken. Each step uses the simplest idea that takes a way or strikes one out.
 */

import { sum } from "../../model/reduction.ts";
import { type Group, type Packing, tallestFirst, ungrouped } from "./packings.ts";
import {
  type Choice,
  choicesIn,
  holds,
  isInStock,
  narrowest,
  restock,
  type Stock,
  stockOf,
  triplesOf,
} from "./triples.ts";

type Move =
  /** The strip has one way left. */
  | { readonly idea: "only-way"; readonly height: number; readonly taken: Group }
  /** The odd strips are too few for three to share a bucket, or too many for a bucket to have none. */
  | {
      readonly idea: "parity";
      readonly odd: number;
      readonly each: number;
      readonly struck: readonly Group[];
    }
  /** The strip has two ways, and a rival's way would take a partner from each. */
  | { readonly idea: "rivals"; readonly height: number; readonly struck: readonly Group[] }
  /** Nothing else helps, so each way of the strip with the fewest is followed up. */
  | {
      readonly idea: "trial";
      readonly height: number;
      readonly ways: number;
      readonly taken: Group;
    };

export type Idea = Move["idea"];

export type Step = Move & {
  /** The different heights that a reader has to look through. */
  readonly heights: number;
  /** How many moves with this idea there were to find. */
  readonly offers: number;
};

interface Position {
  readonly stock: Stock;
  readonly open: readonly Group[];
  readonly choices: readonly Choice[];
}

function onlyWays({ choices }: Position): Move[] {
  return choices
    .filter(({ options }) => options.length === 1)
    .map(({ height, options }) => ({ idea: "only-way", height, taken: options[0] }));
}

function parities({ stock, open }: Position, capacity: number): Move[] {
  const buckets = sum(stock.left) / 3;
  const odd = sum(stock.heights.map((height) => (height % 2) * stock.left[height]));
  const each = capacity % 2 === 1 ? 1 : 2;
  if (odd !== each * buckets) return [];
  const struck = open.filter((way) => sum(way.map((height) => height % 2)) !== each);
  return struck.length > 0 ? [{ idea: "parity", odd, each, struck }] : [];
}

function rivalries({ stock, open, choices }: Position): Move[] {
  const pressed = choices.filter(({ options }) => options.length === 2);
  const moves: Move[] = [];
  for (const way of open) {
    restock(stock, way, -1);
    const loser = pressed.find(
      ({ height, options }) => !holds(way, height) && !options.some((own) => isInStock(stock, own)),
    );
    restock(stock, way, 1);
    if (loser) moves.push({ idea: "rivals", height: loser.height, struck: [way] });
  }
  return moves;
}

function trial({ choices }: Position, answer: readonly Group[]): Move[] {
  const { height, options } = narrowest(choices);
  const taken = answer.filter((way) => way.includes(height))[0];
  return [{ idea: "trial", height, ways: options.length, taken }];
}

/** Whether some strip has one way left once the move has struck its ways out. */
function opensUp(move: Move, { choices }: Position): boolean {
  const struck = "struck" in move ? move.struck : [];
  return choices.some(({ options }) => options.filter((way) => !struck.includes(way)).length === 1);
}

/** The steps to an answer that has three heights in every bucket, and is the only one. */
export function deduce(answer: Packing): Step[] {
  const capacity = sum(answer[0]);
  const heights = ungrouped(answer);
  const stock = stockOf(heights);
  const unfilled = answer.map(tallestFirst);
  const steps: Step[] = [];
  let open = triplesOf(heights, capacity);
  while (unfilled.length > 0) {
    const position = { stock, open, choices: choicesIn(stock, open) };
    let moves = onlyWays(position);
    if (moves.length === 0) moves = [...parities(position, capacity), ...rivalries(position)];
    if (moves.length === 0) moves = trial(position, unfilled);
    const move = moves.find((each) => opensUp(each, position)) ?? moves[0];
    steps.push(Object.assign(move, { heights: position.choices.length, offers: moves.length }));
    if ("struck" in move) {
      open = open.filter((way) => !move.struck.includes(way));
      continue;
    }
    const [tallest, middle] = move.taken;
    const filled = unfilled.findIndex((way) => way[0] === tallest && way[1] === middle);
    // Only where there is a second answer can a sound step leave this one.
    if (filled < 0) break;
    restock(stock, unfilled.splice(filled, 1)[0], -1);
    open = open.filter((way) => isInStock(stock, way));
  }
  return steps;
}
