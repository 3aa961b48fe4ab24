import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkRecord } from "../../src/check.ts";
import { takeCensus } from "../../src/families/life/discovery/census.ts";
import { soup } from "../../src/families/life/engine/soup.ts";
import { universeOf } from "../../src/families/life/engine/universe.ts";
import { writeRle } from "../../src/families/life/formats/rle.ts";
import { forwardKind, reverseKind, stillKind } from "../../src/families/life/kinds.ts";
import { LIFE } from "../../src/families/life/model/pattern.ts";
import { seededRandom } from "../../src/kit/random.ts";
import { GRADES } from "../../src/proof/record.ts";
import { SOLVERS } from "../families/life/plain-solvers.ts";
import { CENSUS_SHARES, kernel, referenceSoup } from "../families/life/support.ts";
import { shareBeaten } from "../families/tetris/plain-solvers.ts";
import { make } from "../support/kind.ts";
import { type Figure, median, timed } from "./figures.ts";

const GENERATIONS = 1000;
const REPEATS = 5;
const SOUPS = 10_000;
const PUZZLES = 15;

type Pattern = Parameters<typeof universeOf>[0];

export async function* measure(): AsyncGenerator<Figure> {
  yield* besideGolly("torus", referenceSoup("torus"), 20);
  yield* besideGolly("dead edges", referenceSoup("dead"), 3);
  yield* besideGolly("open plane", { ...referenceSoup("dead"), bounds: undefined }, 4);
  const random = seededRandom("large");
  const bounds = { width: 2530, height: 1900, edges: "torus" } as const;
  const cells = soup({ x: 0, y: 0, ...bounds }, "none", () => random.chance(0.25));
  const large = await ours({ rule: LIFE, cells, bounds });
  yield { name: "A torus of ten times the area, CPU", value: large * 1000, unit: "ms" };
  yield* census();
  yield* puzzles();
  yield* grades();
}

/** In how many pairs, of 40 puzzles to a grade, the higher grade costs a plain solver more. */
export function* grades(): Generator<Figure> {
  for (const kind of [reverseKind, stillKind]) {
    for (const width of [6, 8, 10]) {
      const batches = GRADES.map((grade) =>
        Array.from({ length: 40 }, (_, seed) => make(kind, { width, grade }, seed).puzzle),
      );
      for (const [solver, costOf] of Object.entries(SOLVERS)) {
        const costs = batches.map((batch) => batch.map(costOf));
        for (const until of ["all", "first"] as const) {
          const spent = costs.map((batch) => batch.map((cost) => cost[until]));
          for (const at of [1, 2]) {
            const pair = `${GRADES[at]} over ${GRADES[at - 1]}`;
            const name = `${kind.name} ${width}x${width}, ${solver}, ${until}: ${pair}`;
            yield {
              name,
              value: 100 * shareBeaten(spent[at], spent[at - 1]),
              unit: "%",
              atLeast: 85,
            };
          }
        }
      }
    }
  }
}

async function* besideGolly(world: string, pattern: Pattern, atLeast?: number) {
  const [own, peer] = [await ours(pattern), golly(pattern)];
  const name = `Reference soup, 1,000 steps, ${world}`;
  yield { name: `${name}, CPU`, value: own * 1000, unit: "ms" };
  yield { name: `${name}, bgolly, CPU`, value: peer * 1000, unit: "ms" };
  yield { name: `${name}, speed against bgolly`, value: peer / own, unit: "x", atLeast };
}

async function ours(pattern: Pattern) {
  const seconds = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const universe = universeOf(pattern, kernel);
    seconds.push((await timed(() => universe.step(GENERATIONS))).cpu);
  }
  return median(seconds);
}

/** Stepping only: a run of no generations, which starts and reads the file, is taken off. */
function golly(pattern: Pattern) {
  const folder = mkdtempSync(join(tmpdir(), "puzzlepress-bench-"));
  const cpu = (generations: number) => {
    const line = `TIMEFORMAT='%3U %3S'; time bgolly -q -q -a QuickLife -m ${generations} soup.rle`;
    const env = { ...process.env, LC_ALL: "C" };
    const { status, stderr } = spawnSync("bash", ["-c", line], {
      cwd: folder,
      env,
      encoding: "utf8",
    });
    if (status !== 0) throw new Error(`bgolly, from the package golly, failed: ${stderr}`);
    const [user, system] = stderr.trim().split(/\s+/).slice(-2).map(Number);
    return user + system;
  };
  try {
    writeFileSync(join(folder, "soup.rle"), writeRle(pattern));
    return median(Array.from({ length: REPEATS }, () => cpu(GENERATIONS) - cpu(0)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function* census() {
  const { result, cpu } = await timed(() => takeCensus(SOUPS, "none", seededRandom("1"), kernel));
  const name = "Census of 10,000 16x16 soups";
  yield { name: `${name}, on one core`, value: SOUPS / cpu, unit: "soups/s", atLeast: 500 };
  const total = result.objects.reduce((sum, { count }) => sum + count, 0);
  for (const [object, known] of Object.entries(CENSUS_SHARES)) {
    const oneIn = total / (result.objects.find((found) => found.name === object)?.count ?? 0);
    yield {
      name: `${name}, ${object}: 1 in ${oneIn.toFixed(2)}, off the published 1 in ${known} by`,
      value: Math.abs(oneIn / known - 1) * 100,
      unit: "%",
      atMost: 5,
    };
  }
}

async function* puzzles() {
  const certify = async (kind: Parameters<typeof make>[0], params: object) => {
    const seconds = [];
    for (let seed = 0; seed < PUZZLES; seed++) {
      const { result, cpu } = await timed(() => checkRecord(make(kind, params, seed)));
      if (result.status !== "verified") throw new Error(`A ${kind.name} was ${result.status}.`);
      seconds.push(cpu);
    }
    return seconds;
  };
  for (const kind of [reverseKind, stillKind, forwardKind]) {
    for (const grade of GRADES) {
      const value = PUZZLES / (await certify(kind, { grade })).reduce((sum, each) => sum + each);
      yield { name: `${kind.name}, ${grade}, made and checked`, value, unit: "a second" };
    }
  }
  for (const [name, kind, params] of [
    ["life-reverse", reverseKind, {}],
    ["life-reverse on a torus", reverseKind, { edges: "torus" }],
    ["life-reverse with lines", reverseKind, { clues: "lines" }],
    ["life-still", stillKind, {}],
  ] as const) {
    const value = Math.max(...(await certify(kind, { grade: "hard", width: 10, ...params })));
    yield {
      name: `A hard 10x10 ${name}, slowest of ${PUZZLES}, CPU`,
      value,
      unit: "s",
      atMost: 0.3,
    };
  }
}
