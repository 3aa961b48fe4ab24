import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { records } from "../run/jobs.ts";
import { GENERATORS } from "../support/catalogue.ts";
import { puzzlepress, ROOT, scratch } from "../support/cli.ts";

test("the sampler makes a book with every kind in it", () => {
  const out = scratch();
  expect(
    puzzlepress(["run", join(ROOT, "configs/sampler.yaml"), "--seed", "test", "--out", out]).status,
  ).toBe(0);
  expect(new Set(records(out).map(({ kind }) => kind))).toEqual(new Set(GENERATORS.keys()));
  expect(existsSync(join(out, "home.pdf"))).toBe(true);
});
