/** What a reader can deduce from the triples, and so how hard a puzzle is. */

import type { Grade } from "../../../../proof/record.ts";
import { sum } from "../../model/reduction.ts";
import type { Packing } from "./packings.ts";
import {
  type Choice,
  choicesIn,
  isInStock,
  narrowest,
  restock,
  stockOf,
  triplesOf,
} from "./triples.ts";

export interface Deduction {
  /** Heights that had only one triple left, in the order of taking them. */
  readonly forced: readonly Choice[];
  /** Where no height was forced: the one with the fewest triples, from which to look ahead. */
  readonly fork?: Choice;
  /** The heights that are forced from the start. */
  readonly openings: number;
  /** Triples that fill a bucket but are not in the answer. */
  readonly decoys: number;
}

/** Takes a height that lies in only one remaining triple, for as long as there is one. */
export function deduce(answer: Packing): Deduction {
  const heights = answer.flat();
  const stock = stockOf(heights);
  const all = triplesOf(heights, sum(answer[0]));
  const decoys = all.length - new Set(answer.map((triple) => triple.toSorted().join())).size;
  const forced: Choice[] = [];
  let choices = choicesIn(stock, all);
  const openings = choices.filter(({ options }) => options.length === 1).length;
  while (choices.length > 0) {
    const next = narrowest(choices);
    if (next.options.length !== 1) return { forced, fork: next, openings, decoys };
    forced.push(next);
    restock(stock, next.options[0], -1);
    const open = all.filter((triple) => isInStock(stock, triple));
    choices = choicesIn(stock, open);
  }
  return { forced, openings, decoys };
}

/** Hard needs look-ahead. Of the rest, medium has at least as many decoys as buckets. */
export function gradeOf({ fork, decoys }: Deduction, buckets: number): Grade {
  if (fork) return "hard";
  return decoys >= buckets ? "medium" : "easy";
}
