// A packing puts each number `a` in a bucket so that in every bucket the values `a + 1` add up to
// T + 3. A bucket need not hold three numbers. Buckets have no order and equal numbers no identity,
// so a packing is a multiset of loads, and a load is a multiset of numbers.

import { type Budget, requireAtMost } from "../../../proof/budget.ts";
import { type Encoding, Formula } from "../../../proof/sat/formula.ts";
import { solvedStates, tally } from "../../../proof/search.ts";
import type { Instance } from "./reduction.ts";

/** Numbers that exactly fill one bucket, largest first. */
type Load = readonly number[];
/** How many of each number are still to be packed. */
type Stock = ReadonlyMap<number, number>;

/** About a hundred megabytes. */
const MOST_LOADS = 500_000;
/** A state of either search copies a short list or two. */
const STEPS_PER_STATE = 20;

export function unitsIn(numbers: readonly number[]): number {
  return numbers.reduce((units, number) => units + number + 1, 0);
}

/** Each packing once, as each number's bucket. */
export function* packings(instance: Instance, budget: Budget): Generator<number[]> {
  const stock = tally(instance.numbers);
  // Loads of every length can be millions, so long ones are listed only when short ones are used up.
  let covered = 0;
  for (const longest of [3, 4, instance.numbers.length]) {
    // Buckets hold three numbers on average, so if none holds more, none holds fewer.
    const loads = loadsOf(instance, longest, budget).filter(
      ({ length }) => longest > 3 || length === 3,
    );
    const isNew = (load: Load): boolean => load.length > covered;
    for (const cover of loads.some(isNew) ? covers(stock, loads, budget) : []) {
      if (cover.some(isNew)) yield bucketsOf(instance, cover);
    }
    covered = longest;
  }
}

/** Every load of at most `longest` numbers, once each. */
function loadsOf({ numbers, target }: Instance, longest: number, budget: Budget): Load[] {
  const sorted = numbers.toSorted((a, b) => b - a);
  const loads: Load[] = [];
  const full = solvedStates({
    root: { load: [] as Load, from: 0, room: target + 3 },
    isSolved: ({ room }) => room === 0,
    *branches({ load, from, room }) {
      budget.spend(STEPS_PER_STATE + sorted.length - from);
      for (let index = from; index < sorted.length; index++) {
        const units = sorted[index] + 1;
        if (units * (longest - load.length) < room) return;
        if (units > room || (index > from && sorted[index] === sorted[index - 1])) continue;
        yield { load: [...load, sorted[index]], from: index + 1, room: room - units };
      }
    },
  });
  for (const { load } of full) requireAtMost(MOST_LOADS, loads.push(load), "ways to fill a bucket");
  return loads;
}

interface Cover {
  readonly stock: Stock;
  /** The loads that may still be used. Each is in stock. */
  readonly options: readonly Load[];
  readonly chosen: readonly Load[];
  /** A number of which the last load took some, but not all. */
  readonly unfinished?: number | undefined;
}

/**
 * Every multiset of the loads that uses up the stock. The search takes the number with the fewest
 * loads, and packs all its copies before any other. It picks their loads in the order of the list,
 * so no multiset is met twice.
 */
function* covers(whole: Stock, loads: readonly Load[], budget: Budget): Generator<readonly Load[]> {
  const solved = solvedStates<Cover>({
    root: { stock: whole, options: loads, chosen: [] },
    isSolved: ({ stock }) => stock.size === 0,
    *branches({ stock, options, chosen, unfinished }) {
      const number = unfinished ?? scarcest(stock, options);
      for (const [index, load] of options.entries()) {
        if (!load.includes(number)) continue;
        budget.spend(STEPS_PER_STATE * (stock.size + options.length));
        const left = without(stock, load);
        const isOpen = (other: Load, at: number): boolean =>
          (at >= index || !other.includes(number)) && timesInStock(other, left) > 0;
        yield {
          stock: left,
          options: options.filter(isOpen),
          chosen: [...chosen, load],
          unfinished: left.has(number) ? number : undefined,
        };
      }
    },
    deadEnds: {
      keys: new Set(),
      keyOf: ({ stock, chosen, unfinished }) =>
        `${[...stock]} ${unfinished === undefined ? "" : `${unfinished} ${chosen.at(-1)}`}`,
    },
  });
  for (const { chosen } of solved) yield chosen;
}

function scarcest(stock: Stock, options: readonly Load[]): number {
  const uses = new Map([...stock.keys()].map((number) => [number, 0]));
  for (const load of options) {
    for (const number of load) uses.set(number, (uses.get(number) ?? 0) + 1);
  }
  return [...uses].reduce((least, other) => (other[1] < least[1] ? other : least))[0];
}

function without(stock: Stock, load: Load): Stock {
  const left = new Map(stock);
  for (const number of load) {
    const copies = (left.get(number) ?? 0) - 1;
    if (copies > 0) left.set(number, copies);
    else left.delete(number);
  }
  return left;
}

/** How many buckets the stock could fill with this load. */
function timesInStock(load: Load, stock: Stock): number {
  let times = Number.POSITIVE_INFINITY;
  for (const [index, number] of load.entries()) {
    const copiesSoFar = index - load.indexOf(number) + 1;
    times = Math.min(times, Math.floor((stock.get(number) ?? 0) / copiesSoFar));
  }
  return times;
}

function bucketsOf({ numbers }: Instance, loads: readonly Load[]): number[] {
  const unplaced = loads.map((load) => [...load]);
  return numbers.map((number) => {
    const bucket = unplaced.findIndex((load) => load.includes(number));
    unplaced[bucket].splice(unplaced[bucket].indexOf(number), 1);
    return bucket;
  });
}

/** What each bucket of a packing holds. */
export function loadsIn({ numbers, buckets }: Instance, packing: readonly number[]): Load[] {
  return Array.from({ length: buckets }, (_, bucket) =>
    numbers.filter((_, index) => packing[index] === bucket).sort((a, b) => b - a),
  );
}

/** A variable for each load and each k, which says that at least k buckets hold that load. */
export function encodePackings(instance: Instance, budget: Budget): Encoding<readonly number[]> {
  const formula = new Formula();
  const stock = tally(instance.numbers);
  const uses: { load: Load; k: number; variable: number }[] = [];
  for (const load of loadsOf(instance, instance.numbers.length, budget)) {
    for (let k = 1; k <= timesInStock(load, stock); k++) {
      const variable = formula.variable(`buckets ${k} hold ${load.join(" ")}`);
      if (k > 1) formula.add([-variable, variable - 1]);
      uses.push({ load, k, variable });
    }
  }
  for (const [number, copies] of stock) {
    const takers = uses.flatMap(({ load, variable }) =>
      load.filter((other) => other === number).map(() => variable),
    );
    formula.exactly(copies, takers);
  }
  return {
    formula,
    decode: (isTrue) =>
      bucketsOf(
        instance,
        uses.filter(({ variable }) => isTrue(variable)).map(({ load }) => load),
      ),
    exclude(packing) {
      const held = tally(loadsIn(instance, packing).map(String));
      const chosen = uses.filter(({ load, k }) => k <= (held.get(String(load)) ?? 0));
      return chosen.map(({ variable }) => -variable);
    },
  };
}
