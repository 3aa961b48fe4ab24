// Sudoku beside qqwing and Tatham's Solo, and its score beside people's times. For the last, set
// SUDOKU_TIMES to a table as docs/sudoku.md describes it.

import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { measureCommand, workFolder } from "./command.ts";
import type { Figure } from "./figures.ts";

const COUNT = 1000;
const RACES = [
  {
    grade: "medium",
    peer: `qqwing --generate ${COUNT} --difficulty intermediate --one-line`,
    atLeast: 5,
  },
  { grade: "hard", peer: `/usr/games/sgt-solo --generate ${COUNT} 3x3da`, atLeast: 3 },
];

function cpuSecondsOf(command: string) {
  const script = `TIMEFORMAT="%U %S"; time ${command} >/dev/null`;
  const { status, stderr } = spawnSync("bash", ["-c", script], { encoding: "utf8" });
  if (status !== 0) throw new Error(`${command} failed:\n${stderr}`);
  const [user, system] = stderr.trim().split(" ").slice(-2).map(Number);
  return user + system;
}

/** Equal values share the mean of their ranks. */
function ranks(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

function rankCorrelation(pairs: number[][]) {
  const middle = (pairs.length - 1) / 2;
  const [xs, ys] = [0, 1].map((at) =>
    ranks(pairs.map((pair) => pair[at])).map((rank) => rank - middle),
  );
  const dot = (a: number[], b: number[]) => a.reduce((sum, value, at) => sum + value * b[at], 0);
  return dot(xs, ys) / Math.sqrt(dot(xs, xs) * dot(ys, ys));
}

async function* besidePeople(table: string, folder: string): AsyncGenerator<Figure> {
  const rows = readFileSync(table, "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(","));
  const file = join(folder, "timed.sdm");
  writeFileSync(file, rows.map(([puzzle]) => `${puzzle}\n`).join(""));
  const { stdout } = await measureCommand(["grade", file, "--json"]);
  const pairs = stdout
    .trim()
    .split("\n")
    .map((line, at) => [JSON.parse(line).score, Number(rows[at][2])]);
  // The constants were fitted without every third row.
  const [fitted, heldBack] = [false, true].map((isHeld) =>
    pairs.filter((_, at) => (at % 3 === 2) === isHeld),
  );
  const name = (which: string, { length }: unknown[]) =>
    `Score and people's times, ${length} puzzles ${which}`;
  yield { name: name("fitted to", fitted), value: rankCorrelation(fitted), unit: "" };
  yield {
    name: name("held back", heldBack),
    value: rankCorrelation(heldBack),
    unit: "",
    atLeast: 0.7,
  };
  yield { name: name("in all", pairs), value: rankCorrelation(pairs), unit: "" };
}

export async function* measure(): AsyncGenerator<Figure> {
  const folder = workFolder();
  if (process.env.SUDOKU_TIMES) yield* besidePeople(process.env.SUDOKU_TIMES, folder);
  for (const { grade, peer, atLeast } of RACES) {
    const flags = `--grade ${grade} --count ${COUNT} --seed 1 --workers 1 --no-pdf`.split(" ");
    const ours = await measureCommand(["make", "sudoku", ...flags, "--out", join(folder, grade)]);
    const theirs = cpuSecondsOf(peer);
    yield { name: `${COUNT} ${grade}: made, proved and stored`, value: ours.cpu, unit: "s CPU" };
    yield { name: `\`${peer}\``, value: theirs, unit: "s CPU" };
    yield { name: "... our rate over theirs", value: theirs / ours.cpu, unit: "", atLeast };
  }
}
