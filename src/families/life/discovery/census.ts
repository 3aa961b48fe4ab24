/** Soup search: random squares are run until they settle, and their objects are counted. */

import { stepBudget } from "../../../kit/budget.ts";
import type { Random } from "../../../kit/random.ts";
import { Plane } from "../engine/plane.ts";
import { type Symmetry, soup } from "../engine/soup.ts";
import { LIFE } from "../model/pattern.ts";
import { type Sighting, Surveyor } from "./ash.ts";
import { settle } from "./settling.ts";
import { countInto, type ObjectCount, ranked, type Tallies } from "./tally.ts";

/** As in Catagolue's census: half of the cells live, in a square or in each quarter of one. */
const SOUP_SIDE = 16;
/** The longest that soups give with any frequency is 46. */
export const LONGEST_PERIOD = 60;
/** About one soup in ten thousand lasts longer, mostly because it grows for ever. */
const PATIENCE = { generations: 20_000, longestPeriod: LONGEST_PERIOD, isHasty: true };
/** In tiles: several hundred times the usual soup. */
const STEPS_PER_SOUP = 3_000_000;

export class SoupSearch {
  private readonly plane: Plane;
  private readonly surveyor: Surveyor;

  constructor(kernel: WebAssembly.Module) {
    this.plane = new Plane(kernel, LIFE);
    this.surveyor = new Surveyor(kernel, LIFE);
  }

  /** The ash of one more soup, or nothing if it did not settle. */
  next(symmetry: Symmetry, random: Random): readonly Sighting[] | undefined {
    // An axis through cells and an axis between them give different objects.
    const side = symmetry === "none" ? SOUP_SIDE : 2 * SOUP_SIDE - random.below(2);
    // In the middle of a tile, a young soup needs no other.
    const box = { x: 8, y: 8, width: side, height: side };
    this.plane.load(soup(box, symmetry, () => random.bits() < 0));
    return settle(this.plane, this.surveyor, PATIENCE, stepBudget(STEPS_PER_SOUP))?.ash;
  }
}

export interface Census {
  /** Soups that had not settled when they were given up. */
  readonly unsettled: number;
  /** The commonest first. */
  readonly objects: readonly ObjectCount[];
}

export function takeCensus(
  soups: number,
  symmetry: Symmetry,
  random: Random,
  kernel: WebAssembly.Module,
): Census {
  const search = new SoupSearch(kernel);
  const tallies: Tallies = new Map();
  let unsettled = 0;
  for (let done = 0; done < soups; done++) {
    const ash = search.next(symmetry, random);
    if (ash) countInto(tallies, ash);
    else unsettled++;
  }
  return { unsettled, objects: ranked(tallies, LIFE) };
}
