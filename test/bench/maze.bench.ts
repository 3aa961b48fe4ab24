import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { maze as Maze } from "../../src/families/maze/kinds.ts";
import { packagePath } from "../../src/io/package-path.ts";
import { stepBudget } from "../../src/kit/budget.ts";
import type { Supplies } from "../../src/kit/supplies.ts";
import { mean, shareTrebled, WALKERS, walks } from "../families/maze/walkers.ts";
import { frame } from "../support/frames.ts";
import { type Figure, median, timed } from "./figures.ts";

// The built code is timed, since tsx wraps each function and reaches imports through getters.
const built = (file: string) => import(packagePath(`dist/families/maze/${file}.js`));
const { maze }: { maze: typeof Maze } = await built("kinds");
const { seededRandom } = await import(packagePath("dist/kit/random.js"));
const { EllerMaze } = createRequire(import.meta.url)("rot-js").Map;

function mazesOf(asked: object) {
  const { generator } = maze;
  if (!generator) throw new Error("Mazes have no generator");
  const params = generator.params.parse(asked);
  const slot = { index: 0, sectionSeed: "bench", page: frame(), supplies: {} as Supplies };
  return (seed: number) => {
    const settings = generator.plan(params, slot);
    const budget = stepBudget(generator.steps(settings));
    const made = generator.generate(settings, seededRandom(`${seed}`), budget, slot.supplies);
    if (made.status !== "made") throw new Error(made.reason);
    return made.puzzle;
  };
}

/** rot-js draws walls as blocks, so its map of 1000 x 1000 cells is 2001 a side. */
function eller() {
  const blocks = new Uint8Array(2001 * 2001);
  new EllerMaze(2001, 2001).create((x: number, y: number, wall: number) => {
    blocks[y * 2001 + x] = wall;
  });
}

async function* besideRot(): AsyncGenerator<Figure> {
  const generate = mazesOf({ algorithm: "backtracker", width: 1000, height: 1000 });
  const [theirs, ours] = [[], []] as number[][];
  for (let seed = 0; seed < 21; seed++) {
    theirs.push(1000 * (await timed(eller)).cpu);
    ours.push(1000 * (await timed(() => generate(seed))).cpu);
  }
  yield { name: "1000x1000, rot-js EllerMaze", value: median(theirs), unit: "ms CPU" };
  yield {
    name: "1000x1000, backtracker, solved and graded too",
    value: median(ours),
    unit: "ms CPU",
  };
  yield {
    name: "Backtracker / rot-js",
    value: median(ours) / median(theirs),
    unit: "",
    atMost: 0.5,
  };
}

const REPORT_MEMORY = `data:text/javascript,process.on("exit",()=>console.error("rss",process.resourceUsage().maxRSS))`;

/** The whole command, from starting Node to the records on disk. */
async function makeOne(side: number, algorithm: string) {
  const out = mkdtempSync(join(tmpdir(), "puzzlepress-bench-"));
  const flags = `--algorithm ${algorithm} --width ${side} --height ${side} --count 1 --seed 1 --no-pdf`;
  const args = [
    "--import",
    REPORT_MEMORY,
    packagePath("dist/cli/main.js"),
    "make",
    "maze",
    ...flags.split(" "),
    "--out",
    out,
  ];
  const { result, wall } = await timed(() =>
    spawnSync(process.execPath, args, { encoding: "utf8" }),
  );
  rmSync(out, { recursive: true });
  if (result.status !== 0) throw new Error(result.stderr);
  const peaks = [...result.stderr.matchAll(/rss (\d+)/g)].map((match) => Number(match[1]));
  return { wall, megabytes: Math.max(...peaks) / 1024 };
}

export async function* measure(): AsyncGenerator<Figure> {
  yield* besideRot();
  yield {
    name: "1000x1000 generated, checked and stored",
    value: (await makeOne(1000, "backtracker")).wall,
    unit: "s",
    atMost: 2,
  };
  // These two have the longest routes, which take most of the memory.
  for (const algorithm of ["backtracker", "theseus"]) {
    const { wall, megabytes } = await makeOne(4000, algorithm);
    yield {
      name: `4000x4000, ${algorithm}: generated, checked and stored`,
      value: wall,
      unit: "s",
    };
    yield { name: "... peak memory", value: megabytes, unit: "MB", atMost: 1000 };
  }

  for (const grade of [undefined, "easy", "medium", "hard"]) {
    const generate = mazesOf({ width: 20, height: 20, grade });
    const { cpu } = await timed(() => {
      for (let seed = 0; seed < 5000; seed++) maze.canonical(generate(seed));
    });
    yield {
      name: `20x20, ${grade ?? "any grade"}: planned, generated and canonicalised`,
      value: cpu / 5,
      unit: "ms CPU",
    };
  }

  for (const grid of ["square", "hex", "triangle", "polar", "weave"]) {
    const [easy, hard] = ["easy", "hard"].map((grade) =>
      [...Array(100).keys()].map(mazesOf({ grid, grade, width: 30, height: 30 })),
    );
    const walked = Object.values(WALKERS).map((walker) => [
      walks(walker, easy),
      walks(walker, hard),
    ]);
    const ratios = walked.map(([short, long]) => mean(long) / mean(short));
    yield {
      name: `30x30 ${grid}: cells walked, hard / easy, least of ${ratios.length} walkers`,
      value: Math.min(...ratios),
      unit: "",
      atLeast: 3,
    };
    const shares = walked.map(([short, long]) => shareTrebled(short, long));
    yield { name: "... pairs of mazes at 3 or more", value: 100 * Math.min(...shares), unit: "%" };
  }
}
