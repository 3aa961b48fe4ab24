import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { checkRecord } from "../../src/check.ts";
import { loadSatSolver } from "../../src/io/sat-solver.ts";
import { range } from "../proof/support/boards.ts";
import * as records from "../proof/support/records.ts";
import { proveRecord } from "../support/catalogue.ts";
import { type Figure, median, timed } from "./figures.ts";

/** Records as a user would get them. */
function made(command: string) {
  const cli = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
  const out = mkdtempSync(join(tmpdir(), "puzzlepress-"));
  try {
    const args = [cli, "make", ...command.split(" "), "--seed", "1", "--no-pdf", "--out", out];
    execFileSync(process.execPath, args, { stdio: "pipe" });
    const lines = readFileSync(join(out, "puzzles.jsonl"), "utf8").trim().split("\n");
    return lines.map((line) => JSON.parse(line));
  } finally {
    rmSync(out, { recursive: true });
  }
}

/** The median CPU milliseconds that it takes to verify one of the records. */
async function figure(name: string, batch, { judge = checkRecord, rounds = 1, atMost } = {}) {
  const times: number[] = [];
  for (const record of batch) {
    const { result, cpu } = await timed(() => range(rounds).map(() => judge(record).status));
    if (result[0] !== "verified") throw new Error(`${name}: ${result[0]}`);
    times.push((1000 * cpu) / rounds);
  }
  return { name, value: median(times), unit: "ms CPU", atMost };
}

export async function* measure(): AsyncGenerator<Figure> {
  // First, so that the peak of memory is its own.
  yield figure("Check a 4000x4000 maze", [records.binaryTreeMaze(4000, 4000)]);
  const peak = process.resourceUsage().maxRSS / 1024;
  yield { name: "Peak memory, with making that record", value: peak, unit: "MB", atMost: 500 };

  const large = made("maze --count 3 --width 1000 --height 1000");
  yield figure("Check a 1000x1000 maze", large, { atMost: 300 });
  const small = made("maze --count 21 --width 20 --height 20");
  yield figure("Check a 20x20 maze", small, { rounds: 500, atMost: 0.2 });

  const diagram = records.fixtureLines("grids/us15_78a.txt");
  const dense = range(9).map((seed) => records.fillIn(diagram, "EEEAATTSSRROINLD", seed));
  yield figure("Check a dense fill-in of 78 words", dense);

  const buckets = range(90).map((index) => Math.floor(index / 3));
  const thirty = range(3).map((seed) => ({
    ...records.reduction(records.plantedNumbers(30, 100, 26, seed)),
    claim: "solvable",
    solution: { buckets },
  }));
  yield figure("Replay 30 buckets, 9,430 pieces", thirty);
  const ten = made("tetris-partition --count 5 --buckets 10 --claim unsolvable");
  yield figure("Show that 10 buckets have no packing", ten);
  yield figure("Check a hard perfect clear", made("tetris-clear --count 51 --grade hard"));

  const life = made("life-reverse --count 21 --grade hard --width 10 --height 10");
  yield figure("Check a hard 10x10 Life puzzle", life, { atMost: 100 });
  const solver = await loadSatSolver();
  const judge = (record) => proveRecord(record, solver).verdict;
  yield figure("Make and check its proof", life, { judge, atMost: 200 });
  yield figure("Prove a Garden of Eden", records.gardensOfEden().map(records.orphan), { judge });
}
