/** `life-pattern`: still lifes, oscillators and spaceships found in soups, as a field guide. */

import type { Budget } from "../../../kit/budget.ts";
import { UserError } from "../../../kit/errors.ts";
import type { Attempt, Generator } from "../../../kit/kind.ts";
import type { Random } from "../../../kit/random.ts";
import type { Supplies } from "../../../kit/supplies.ts";
import type { Demands } from "../../../proof/demands.ts";
import { SoupSearch } from "../discovery/census.ts";
import { namesOf } from "../discovery/names.ts";
import type { Orbit } from "../discovery/orbit.ts";
import { countInto, type Tallies } from "../discovery/tally.ts";
import { SYMMETRIES } from "../engine/soup.ts";
import { gridOf, LIFE } from "../model/pattern.ts";
import type { PatternPuzzle } from "../schema.ts";
import {
  cellBounds,
  type Filter,
  params,
  passes,
  SOUP_SHIPS,
  smallestPhase,
  summaryOf,
  whyHopeless,
} from "./pattern-filter.ts";

/** A step is a soup. This is about a second, and a slot may take several dozen attempts. */
const SOUPS_PER_ATTEMPT = 800;
const PATIENCE = 4;
/** Enough to show a rarity more often than not, and so few that a duplicate costs little. */
const FEWEST_SOUPS = 30;
/** With every so many slots, the choice leans one power further towards the rare. */
const SLOTS_PER_POWER = 4;
/** Most distinct objects are still lifes, which alone would make a dull guide. */
const SHARE_THAT_MOVES = 0.4;
/** In cells: with a margin, it fits the smallest page. */
const LONGEST_SIDE = 48;

type Settings = Filter & { readonly slot: number };

export const patternGenerator: Generator<"life-pattern", Filter, Settings> = {
  version: 1,
  params,
  plan(asked, { index }) {
    const reason = whyHopeless(asked);
    if (reason) throw new UserError(reason);
    return { ...asked, slot: index };
  },
  demands,
  steps: () => SOUPS_PER_ATTEMPT,
  // Soups give every type and period that `plan` lets through, but not at every size or symmetry.
  patience: ({ minCells, maxCells, symmetry }) =>
    minCells || maxCells || symmetry ? PATIENCE : undefined,
  generate,
};

function demands(filter: Filter): Demands {
  const { type, period } = filter;
  const side = { most: LONGEST_SIDE };
  const size = { width: side, height: side, liveCells: cellBounds(filter) };
  return { claim: "unique", traits: { ...size, ...(type && { type }), ...(period && { period }) } };
}

/** A search remembers shapes, which saves time and changes no result. */
const searches = new WeakMap<WebAssembly.Module, SoupSearch>();

function generate(
  settings: Settings,
  random: Random,
  budget: Budget,
  supplies: Supplies,
): Attempt<"life-pattern"> {
  if (settings.type === "spaceship" && settings.slot >= SOUP_SHIPS.length) {
    const reason =
      "Soups give only four spaceships in any reasonable time: the glider and the lightweight, " +
      "middleweight and heavyweight ships. Ask for at most 4.";
    return { status: "impossible", reason };
  }
  const kernel = supplies.kernel("life");
  const search = searches.get(kernel) ?? new SoupSearch(kernel);
  searches.set(kernel, search);

  const tallies: Tallies = new Map();
  let soups = 0;
  while ((soups < FEWEST_SOUPS || tallies.size === 0) && budget.spend()) {
    const ash = search.next(settings.symmetry ?? random.pick(SYMMETRIES), random) ?? [];
    countInto(
      tallies,
      ash.filter(({ orbit }) => isWanted(orbit, settings)),
    );
    soups++;
  }
  if (tallies.size === 0) {
    const detail = "Soups seldom or never give such an object: widen its type, period or cells.";
    return { status: "gave-up", reason: "not found in the soups", detail };
  }
  const { orbit, count } = chosen(tallies, settings.slot, random);
  const { cells, work } = summaryOf(orbit);
  const measures = { cells, work, soups, sightings: count };
  // An entry is not a puzzle, so it bears a grade only where the filter measured it against one.
  return { status: "made", puzzle: puzzleFor(orbit), grade: settings.grade, measures };
}

function isWanted(orbit: Orbit, filter: Filter): boolean {
  const { width, height } = orbit.reach;
  return Math.max(width, height) <= LONGEST_SIDE && passes(summaryOf(orbit), filter);
}

/**
 * Any object may be chosen, but later slots lean to the rare, as the common are taken by then. Of
 * two that were seen as often, the larger is likely to be the rarer.
 */
function chosen(tallies: Tallies, slot: number, random: Random): { orbit: Orbit; count: number } {
  const all = [...tallies.values()].sort(
    (one, other) =>
      one.count - other.count || summaryOf(other.orbit).work - summaryOf(one.orbit).work,
  );
  const moving = all.filter(({ orbit }) => orbit.type !== "still-life");
  const pool = moving.length > 0 && random.chance(SHARE_THAT_MOVES) ? moving : all;
  let place = pool.length * random.fraction();
  for (let power = 0; power < slot / SLOTS_PER_POWER && place >= 1; power++) {
    place *= random.fraction();
  }
  return pool[Math.floor(place)];
}

function puzzleFor(orbit: Orbit): PatternPuzzle {
  const { type, period, dx, dy, apgcode } = orbit;
  const { name } = namesOf(apgcode, LIFE);
  return {
    rows: gridOf(smallestPhase(orbit)),
    type,
    period,
    dx,
    dy,
    apgcode,
    ...(name && { name }),
  };
}
