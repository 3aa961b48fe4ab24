// qqwing is another program's word on our sudoku, and a source of another program's puzzles.

import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { several } from "../families/sudoku/support.ts";
import { jsonLines, puzzlepress } from "../support/cli.ts";

/** It exits with 0 whatever it finds, so its text is what counts. */
function qqwing(flags: string, input = "") {
  return execFileSync("qqwing", flags.split(" "), { input, encoding: "utf8" });
}

// qqwing knows singles, locked candidates and pairs, and calls a puzzle that needs more "Expert".
test.each([
  ["easy", /^(Simple|Easy)$/],
  ["medium", /^Intermediate$/],
  ["hard", /^Expert$/],
])(
  "qqwing finds the one solution of each %s puzzle, and agrees on what it needs",
  (grade, level) => {
    const made = several(30, { grade });
    const input = made.map(({ puzzle }) => `${puzzle.rows.join("")}\n`).join("");
    const report = qqwing("--solve --count-solutions --stats --one-line", input);
    expect(report.match(/^\d{81}$/gm)).toEqual(made.map(({ solution }) => solution.rows.join("")));
    expect(report.match(/The solution to the puzzle is unique/g)).toHaveLength(made.length);
    expect(report.match(/(?<=^Difficulty: ).*/gm)).toEqual(
      made.map(() => expect.stringMatching(level)),
    );
  },
);

test("qqwing's own puzzles are read in each of its layouts, with their solutions", () => {
  const layouts = ["one-line", "compact", "readable", "csv"];
  const input = layouts.map((layout) => qqwing(`--generate 2 --solution --${layout}`)).join("");
  const { status, stdout, stderr } = puzzlepress(["grade", "-", "--json"], { input });
  expect(status, stderr).toBe(0);
  expect(jsonLines(stdout).map(({ score }) => score > 0)).toEqual(Array(8).fill(true));
});
