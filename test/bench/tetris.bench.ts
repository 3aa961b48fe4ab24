import { checkRecord } from "../../src/check.ts";
import { readQueues } from "../../src/families/tetris/formats/queue.ts";
import { clearKind, partitionKind } from "../../src/families/tetris/kinds.ts";
import { solveClears } from "../../src/families/tetris/make/solve/problem.ts";
import { stepBudget } from "../../src/kit/budget.ts";
import { GRADES } from "../../src/proof/record.ts";
import { OUTSIDE_VALUES } from "../families/tetris/outside-values.ts";
import {
  type Cost,
  costByDrops,
  costByTriples,
  shareBeaten,
} from "../families/tetris/plain-solvers.ts";
import { make } from "../support/kind.ts";
import { type Figure, timed } from "./figures.ts";

/** What solution-finder 1.43 took for the 1902 / 5040 search on one thread. It is not run here. */
const SOLUTION_FINDER_SECONDS = 3.9;

/** The CPU seconds that each puzzle took to make and to check. */
async function certify(kind, params, count: number) {
  const seconds: number[] = [];
  for (let seed = 0; seed < count; seed++) {
    const { result, cpu } = await timed(() => checkRecord(make(kind, params, seed)));
    if (result.status !== "verified")
      throw new Error(`${JSON.stringify(params)}: ${result.detail}`);
    seconds.push(cpu);
  }
  return { mean: seconds.reduce((a, b) => a + b) / count, most: Math.max(...seconds) };
}

async function* searches(): AsyncGenerator<Figure> {
  // The search with a target comes first, so that it runs as cold as it does for a user.
  for (const value of OUTSIDE_VALUES.toSorted((a, b) => b.cleared - a.cleared)) {
    const { problem, pattern, cleared, queues } = value;
    const { result, cpu } = await timed(() =>
      solveClears(problem, readQueues(pattern), false, stepBudget(5e6)),
    );
    if (result.cleared !== cleared)
      throw new Error(`${result.cleared} queues clear, not ${cleared}`);
    const name = `tetris solve, ${cleared} / ${queues}`;
    yield { name, value: cpu, unit: "s CPU", atMost: cleared === 1902 ? 2 : undefined };
    if (cleared !== 1902) continue;
    yield {
      name: `${name}, against solution-finder's recorded 3.9 s`,
      value: SOLUTION_FINDER_SECONDS / cpu,
      unit: "times as fast",
    };
  }
}

type Solvers = Record<string, (puzzle) => Cost>;

const BY_TRIPLES: Solvers = {
  "from the smallest": ({ numbers }) => costByTriples(numbers),
  "from the largest": ({ numbers }) => costByTriples(numbers.toReversed()),
  "from the smallest, skipping twins": ({ numbers }) => costByTriples(numbers, true),
  "from the largest, skipping twins": ({ numbers }) => costByTriples(numbers.toReversed(), true),
};

/** In how many pairs, of 30 puzzles to a grade, the higher grade costs a plain solver more. */
function* agreement(kind, size: object, solvers: Solvers): Generator<Figure> {
  const puzzles = GRADES.map((grade) =>
    Array.from({ length: 30 }, (_, seed) => make(kind, { ...size, grade }, seed).puzzle),
  );
  for (const [solver, costOf] of Object.entries(solvers)) {
    const costs = puzzles.map((batch) => batch.map(costOf));
    for (const until of ["all", "first"] as const) {
      for (const at of [1, 2]) {
        const [harder, easier] = [costs[at], costs[at - 1]].map((batch) =>
          batch.map((cost) => cost[until]),
        );
        const pair = `${GRADES[at]} over ${GRADES[at - 1]}`;
        const name = `${kind.name} ${JSON.stringify(size)}, ${solver}, ${until}: ${pair}`;
        yield { name, value: 100 * shareBeaten(harder, easier), unit: "%", atLeast: 85 };
      }
    }
  }
}

export function* grades(): Generator<Figure> {
  for (const pieces of [5, 6]) yield* agreement(clearKind, { pieces }, { drops: costByDrops });
  for (const buckets of [4, 5, 6]) yield* agreement(partitionKind, { buckets }, BY_TRIPLES);
}

export async function* measure(): AsyncGenerator<Figure> {
  yield* searches();
  yield* grades();
  for (const grade of GRADES) {
    const { mean } = await certify(clearKind, { grade }, 100);
    yield {
      name: `tetris-clear, ${grade}, certified`,
      value: 1 / mean,
      unit: "per CPU second",
      atLeast: 50,
    };
  }
  for (const grade of GRADES) {
    const { mean } = await certify(partitionKind, { grade }, 30);
    yield {
      name: `tetris-partition, ${grade}, certified`,
      value: 1 / mean,
      unit: "per CPU second",
    };
  }
  for (const buckets of [4, 5, 6]) {
    const { mean, most } = await certify(partitionKind, { grade: "hard", buckets }, 20);
    const name = `tetris-partition, hard, ${buckets} buckets`;
    yield { name: `${name}, mean`, value: mean, unit: "s CPU", atMost: 1 };
    yield { name: `${name}, slowest of 20`, value: most, unit: "s CPU" };
  }
  for (const [claim, buckets] of [
    ["solvable", 30],
    ["unique", 10],
    ["unsolvable", 10],
  ]) {
    for (const strict of [false, true]) {
      const { mean } = await certify(partitionKind, { claim, buckets, strict }, 3);
      const name = `tetris-partition, ${claim}, ${buckets} buckets${strict ? ", strict" : ""}`;
      yield { name, value: mean, unit: "s CPU" };
    }
  }
}
