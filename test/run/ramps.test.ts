import { join } from "node:path";
import { expect, test } from "vitest";
import { generateRecords, replacePuzzles, runJob } from "../../src/index.ts";
import { jsonLines, puzzlepress, ROOT, scratch } from "../support/cli.ts";
import { records } from "./jobs.ts";

/** The maze under another name, whose score is the length of its route. */
function plugin(keepsOrder: boolean) {
  const from = (file: string) => JSON.stringify(join(ROOT, "dist/families/maze", file));
  return `
    import { mazeChecker } from ${from("check/index.js")};
    import { maze } from ${from("kinds.js")};
    const generate = (...given) => {
      const made = maze.generator.generate(...given);
      return made.solution ? { ...made, measures: { score: made.solution.path.length } } : made;
    };
    const generator = { ...maze.generator, generate, keepsOrder: () => ${keepsOrder} };
    const rate = (_, { path }, budget) =>
      budget.spend(1e6) ? { grade: "easy", score: path.length } : undefined;
    export default {
      name: "scored",
      checkers: [{ ...mazeChecker, kind: "scored" }],
      kinds: [{ ...maze, name: "scored", generator, rate }],
    };`;
}

async function job(grade: string, keepsOrder = false) {
  const folder = scratch({ "scored.mjs": plugin(keepsOrder) });
  const sections = [{ kind: "scored", count: 12, width: 10, height: 10, grade }];
  const config = { plugins: ["scored.mjs"], seed: "s", editions: [], sections };
  const out = join(folder, "out");
  await runJob(config, { folder, out, workers: 1 });
  return { folder, config, out, made: records(out) };
}

const scores = (made) => made.map(({ measures }) => measures.score);
const rising = (list) => list.toSorted((a, b) => a - b);
const slots = (made) => made.map(({ recipe }) => recipe.slot);

test("a ramp rises within each grade, in a job and in memory, and replace moves no other", async () => {
  const { folder, config, out, made } = await job("easy..medium");
  expect(made.map(({ grade }) => grade[0]).join("")).toBe("eeeeeemmmmmm");
  for (const half of [made.slice(0, 6), made.slice(6)]) {
    expect(scores(half)).toEqual(rising(scores(half)));
  }
  const inMemory = [];
  for await (const record of generateRecords(config, { folder })) inMemory.push(record);
  expect(inMemory).toEqual(made);

  const moved = made.findIndex(({ recipe }, at) => recipe.slot !== at);
  await replacePuzzles(out, [moved + 1], { workers: 1 });
  await runJob(config, { folder, out, workers: 1 });
  expect(records(out).toSpliced(moved, 1)).toEqual(made.toSpliced(moved, 1));
  expect(records(out)[moved].id).not.toBe(made[moved].id);
  expect(slots(records(out))).toEqual(slots(made));
});

test("a falling ramp falls, and a kind can keep its order", async () => {
  const falling = scores((await job("medium..easy")).made.slice(6));
  expect(falling).toEqual(rising(falling).reverse());
  const kept = slots((await job("easy..medium", true)).made);
  expect(kept).toEqual(rising(kept));
});

test("grade gives each puzzle one line, in order, and says why one has no grade", () => {
  const folder = scratch({ "scored.mjs": plugin(false) });
  const bend = { grid: "square", rows: ["7c", "15"], start: [0, 0], goal: [1, 1] };
  const input = [
    { id: "a", kind: "scored", puzzle: bend },
    { id: "b", kind: "life-still", puzzle: { rows: ["??", "??"] } },
  ].map((record) => `${JSON.stringify(record)}\n`);
  const grade = (...flags) =>
    puzzlepress(["grade", "--json", "--plugin", join(folder, "scored.mjs"), ...flags], {
      input: input.join(""),
    });
  const { status, stdout } = grade();
  expect(status).toBe(1);
  expect(jsonLines(stdout)).toEqual([
    { id: "a", kind: "scored", grade: "easy", score: 3 },
    expect.objectContaining({ id: "b", grade: null, score: null, rule: "several-solutions" }),
  ]);
  expect(jsonLines(grade("--steps", "100000").stdout)[0].rule).toBe("budget-spent");
});
