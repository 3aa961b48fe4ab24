import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ids, records, text } from "../run/jobs.ts";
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

test("the nightly config makes a dated book, and on another day another", () => {
  const cwd = scratch({ "nightly.yaml": text(join(ROOT, "configs"), "nightly.yaml") });
  const night = (date: string, ...flags: string[]) =>
    JSON.parse(
      puzzlepress(["run", "nightly.yaml", "--json", "--seed", date, ...flags], { cwd }).stdout,
    );
  const nights = [night("2027-01-01"), night("2027-01-02", "--no-pdf")];
  expect(nights).toMatchObject([
    {
      status: "passed",
      folder: "out/nightly-2027-01-01",
      files: expect.arrayContaining(["screen.pdf"]),
    },
    { status: "passed", folder: "out/nightly-2027-01-02" },
  ]);
  expect(new Set(nights.flatMap(({ folder }) => ids(join(cwd, folder)))).size).toBe(20);
});
