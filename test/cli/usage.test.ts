import { expect, it } from "vitest";
import { puzzlepress } from "../support/cli.ts";

it.each([
  ["", "Name a command"],
  ["verfy", "Did you mean verify?"],
  ["run x.yaml redis://:s3cret@127.0.0.1", "Unknown argument: redis://127.0.0.1 "],
  ["life", "Name a command"],
  ["verify x --step 3", "Unknown argument: step"],
  ["verify x --steps many", "--steps: must be a whole number"],
  ["verify x --steps", "Not enough arguments following: steps"],
  ["crossword fill x --steps many", "--steps: must be a whole number"],
  ["life run x --generations", "Not enough arguments following: generations"],
])("`puzzlepress %s` gets one line and exit 2", (line, message) => {
  const { status, stdout, stderr } = puzzlepress(line.split(" ").filter(Boolean));
  expect([status, stdout, stderr.trim().split("\n")]).toEqual([
    2,
    "",
    [expect.stringContaining(message)],
  ]);
});

it("says which flag another needs", () => {
  const { stderr } = puzzlepress(["tetris", "reduce", "x", "--rotation", "srs"]);
  expect(stderr).toMatch(/Missing dependent arguments:\s+rotation -> play/);
});

it("offers completions to a shell", () => {
  expect(puzzlepress(["completion"]).stdout).toContain("--get-yargs-completions");
  const offered = (...words: string[]) =>
    puzzlepress(["--get-yargs-completions", "puzzlepress", ...words]).stdout;
  expect(offered("ver")).toMatch(/^verify/m);
  expect(offered("life", "")).toMatch(/^identify/m);
  expect(offered("verify", "--")).toMatch(/^--evidence/m);
});
