import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { puzzlepress, scratch } from "../../support/cli.ts";

const FILES = { "a glider.txt": "bo$2bo$3o!", "acorn.rle": "bo$3bo$2o2b3o!" };
const life = (line: string, cwd?: string, input?: string) =>
  puzzlepress(["life", ...line.split(" ").map((word) => word.replace("+", " "))], { cwd, input });

test("the reference soup, piped into a run, has the reference population", () => {
  const flags = "--edges torus --density 0.25 --margin 37,50,38,50 --generator lehmer";
  const soup = life(`soup --width 800 --height 600 ${flags}`).stdout;
  const { stdout } = life("run - --generations 1000 --json", undefined, soup);
  expect(JSON.parse(stdout)).toMatchObject({ population: 17_408, rule: "B3/S23:T800,600" });
});

test("a soup reports its fresh seed, which makes it again", () => {
  const first = life("soup --symmetry full --to cells");
  const seed = first.stderr.replace("Seed:", "").trim();
  expect(first.stdout).toMatch(/^([.O]+\n)+$/);
  expect(life(`soup --symmetry full --to cells --seed ${seed}`).stdout).toBe(first.stdout);
});

test("a run prints RLE and saves pictures, and replaces none unasked", () => {
  const folder = scratch(FILES);
  const line = "run a+glider.txt --generations 10 --every 4 --scale 1 --gif g.gif --frames frames";
  expect(life(line, folder).stdout).toBe("x = 3, y = 3, rule = B3/S23\n2bo$obo$b2o!\n");
  const names = readdirSync(join(folder, "frames"));
  expect(names).toEqual(["00", "04", "08", "10"].map((number) => `generation-${number}.png`));
  const { data } = PNG.sync.read(readFileSync(join(folder, "frames", names[3])));
  expect(data.filter((value, at) => at % 4 === 0 && value === 0)).toHaveLength(5);
  expect(readFileSync(join(folder, "g.gif")).toString("latin1", 0, 6)).toBe("GIF89a");
  expect(life(line, folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--force"),
  });
});

test("identify takes an apgcode, and exits 3 where it cannot tell", () => {
  const known = life("identify xp2_7 --json");
  const blinker = { type: "oscillator", period: 2, dx: 0, dy: 0, apgcode: "xp2_7" };
  expect([known.status, JSON.parse(known.stdout)]).toMatchObject([0, blinker]);
  const hurried = life("identify acorn.rle --generations 50", scratch(FILES));
  expect([hurried.status, hurried.stdout]).toEqual([3, expect.stringContaining("Not settled")]);
});

test("a census lists the commonest objects first", () => {
  expect(life("census --soups 200 --seed a").stdout.split("\n")[2]).toMatch(/block +xs4_33$/);
});

test.each([
  ["run missing.rle", /missing.rle: there is no such file/],
  ["run acorn.rle --rule B3/S23:T3,3", /acorn.rle: the pattern is wider than its torus/],
  ["run acorn.rle --live", /--live: it needs a terminal/],
  ["run acorn.rle --generations 20000 --gif a.gif", /--every: .* limit of 10,000/],
  ["run acorn.rle --generations 900 --scale 64 --gif a.gif", /--scale: .* limit of 4096/],
  ["soup --width 9000", /limit of 20,000,000 cells/],
  ["soup --margin 8", /--margin: it leaves no room/],
])("life %s is refused", (line, message) => {
  const { status, stderr } = life(line, scratch(FILES));
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});
