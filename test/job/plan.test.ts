import { expect, test } from "vitest";
import { byKey } from "../../src/io/validate.ts";
import { parseConfig } from "../../src/job/config.ts";
import { loadInputs } from "../../src/job/inputs.ts";
import { planSections } from "../../src/job/plan.ts";
import { rampBetween, rampEnds } from "../../src/job/ramp.ts";
import { parseSection } from "../../src/job/section.ts";
import { decimal } from "../../src/kit/params.ts";
import { mazes } from "../run/jobs.ts";
import { catalogue } from "../support/catalogue.ts";
import { scratch } from "../support/cli.ts";
import { frame } from "../support/frames.ts";

function ramp(count: number, key: string, value: unknown) {
  const section = parseSection({ kind: "maze", count, [key]: value }, byKey, catalogue);
  return Array.from({ length: count }, (_, slot) => section.paramsAt(slot, count)[key]).join(" ");
}

test("a ramp gives each step an equal run, and keeps both ends where slots are few", () => {
  expect(ramp(6, "grade", "easy..hard")).toBe("easy easy medium medium hard hard");
  expect(ramp(4, "grade", { from: "Hard", to: "medium" })).toBe("hard hard medium medium");
  expect(ramp(2, "grade", "easy .. hard")).toBe("easy hard");
  expect(ramp(1, "grade", "easy..hard")).toBe("easy");
  expect(ramp(5, "width", "10..30")).toBe("10 15 20 25 30");
  expect(ramp(6, "width", { from: "7", to: 5 })).toBe("7 7 6 6 5 5");
});

test("a ramp of decimals is not rounded, even between whole ends", () => {
  expect([0, 1, 4].map((slot) => rampBetween(0, 1, decimal(0, 1))?.(slot, 5))).toEqual([
    0, 0.25, 1,
  ]);
});

test("a path is no ramp", () => {
  expect(["../a", "a..txt/b", "..", "a/..b"].map(rampEnds)).toEqual(Array(4).fill(undefined));
});

async function seeds(sections: object[], seed = "s", folder = ".") {
  const config = parseConfig({ sections }, { name: "", folder, locate: byKey }, catalogue);
  const plans = planSections(config.sections, await loadInputs(config), { seed, page: frame() });
  return plans.map(({ count, slotAt }) =>
    Array.from({ length: count }, (_, slot) => slotAt(slot).seed),
  );
}

test("a slot keeps its seed through a higher count, a heading and changes to other sections", async () => {
  const [before] = await seeds([mazes(3)]);
  const [, after] = await seeds([mazes(2, { width: 9 }), mazes(5, { title: "New" })]);
  expect(after.slice(0, 3)).toEqual(before);
});

test("another seed, other params or a twin section share no seed", async () => {
  const all = [
    await seeds([mazes(3), mazes(3), mazes(3, { height: 9 })]),
    await seeds([mazes(3)], "t"),
  ];
  expect(new Set(all.flat(2)).size).toBe(12);
});

test("a file counts by what it holds, not by its name or its line ends", async () => {
  const block = "######\n".repeat(6);
  const folder = scratch({
    "a.txt": block,
    "ä b/c.txt": block.replaceAll("\n", "\r\n"),
    "d.txt": `${block}###...\n`,
  });
  const [a, c, d] = await Promise.all(
    ["a.txt", "ä b/c.txt", "d.txt"].map((mask) => seeds([mazes(2, { mask })], "s", folder)),
  );
  expect(c).toEqual(a);
  expect(d).not.toEqual(a);
});

test("a slot can be aimed at a grade, unless its section names one", () => {
  const gradeOf = (params: object) => {
    const section = parseSection({ kind: "maze", count: 1, ...params }, byKey, catalogue);
    const [plan] = planSections([section], [[]], { seed: "s", page: frame() });
    return plan.slotAt(0, "hard").settings.grade;
  };
  expect([gradeOf({}), gradeOf({ grade: "easy" })]).toEqual(["hard", "easy"]);
});
