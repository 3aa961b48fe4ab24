// Every kind through the whole job on one thread: generated, checked and stored.

import { join } from "node:path";
import { GRADES } from "../../src/proof/record.ts";
import { measureCommand, workFolder } from "./command.ts";
import type { Figure } from "./figures.ts";

/** Per kind: enough puzzles for a few seconds, and a usual size with one that has ten times as much. */
const KINDS = {
  maze: { count: 400, sizes: ["--width 30 --height 40", "--width 95 --height 126"] },
  "kriss-kross": { count: 10, sizes: ["--use 20", "--use 200"] },
  crossword: { count: 10, sizes: ["--width 7 --height 7", "--width 21 --height 21"] },
  "word-search": { count: 300, sizes: ["--width 15 --height 15", "--width 47 --height 47"] },
  arrowword: { count: 10, sizes: ["--width 5 --height 5", "--width 14 --height 18"] },
  nonogram: { count: 60, sizes: ["--width 10", "--width 30"] },
  sudoku: { count: 300, sizes: ["--size 6", "--size 16"] },
  "tetris-partition": {
    count: 60,
    sizes: ["--claim solvable --buckets 3", "--claim solvable --buckets 30"],
  },
  "tetris-clear": { count: 60, sizes: ["--pieces 4 --width 5", "--pieces 10 --width 12"] },
  "life-reverse": { count: 60, sizes: ["--width 5 --height 5", "--width 15 --height 15"] },
  "life-still": { count: 60, sizes: ["--width 5 --height 5", "--width 15 --height 15"] },
  "life-forward": { count: 60, sizes: ["--width 5 --height 5", "--width 15 --height 15"] },
  "life-pattern": { count: 6, sizes: [] },
};

export async function* measure(): AsyncGenerator<Figure> {
  const out = join(workFolder(), "out");
  async function make(kind: string, count: number, flags: string) {
    const common = `--count ${count} --seed bench --workers 1 --no-pdf --force --json`;
    const { stdout, megabytes } = await measureCommand([
      "make",
      kind,
      ...`${common} ${flags}`.split(" "),
      "--out",
      out,
    ]);
    return { seconds: JSON.parse(stdout).seconds.generating as number, megabytes };
  }
  for (const [kind, { count }] of Object.entries(KINDS)) {
    for (const grade of GRADES) {
      const { seconds } = await make(kind, count, `--grade ${grade}`);
      yield { name: `\`${kind}\`, ${grade}`, value: count / seconds, unit: "a second" };
    }
  }
  for (const [kind, { count, sizes }] of Object.entries(KINDS)) {
    const few = Math.ceil(count / 5);
    for (const size of sizes) {
      const { seconds, megabytes } = await make(kind, few, size);
      const unit = `ms each, ${Math.round(megabytes)} MB`;
      yield { name: `\`${kind} ${size}\``, value: (1000 * seconds) / few, unit };
    }
  }
}
