import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readPattern } from "../../../src/families/life/formats/read.ts";
import { formatRule, parseRule } from "../../../src/families/life/formats/rule.ts";
import { gridOf } from "../../../src/families/life/model/pattern.ts";
import { fixture } from "../../support/cli.ts";

const file = (name: string) => readFileSync(fixture(`puzzle-files/${name}`));

test.each([
  file("letters.rle").toString(),
  "#N Glider\nbx$2bx$\nxyx!",
  "x = 3, y = 3, h = 0, v = 0, rule = B3/S23, colour = red\nbo$2bo$3o2!",
  "x = 3\nbo$2bo$3o!",
  "x = 3, y = 3, rule =\n.A$2.A$3A!",
  "!Name: Glider\nx = 3, y = 3\nbo$2bo$3o!",
  "! David Bell's\n.O\n2.O\n3O\n",
  "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#D Glider\n#L .A$..A$\n#L 3A\n",
  ".X.\n..X\nXXX\n",
  ".#.\n..#\n###\n",
  " *\n  *\n***\n",
])("%j is a glider", (text) => {
  const pattern = readPattern(Buffer.from(text));
  expect([formatRule(pattern), gridOf(pattern.cells)]).toEqual(["B3/S23", [".o.", "..o", "ooo"]]);
});

// Each is what bgolly 4 writes for it.
test.each([
  ...["3/S23", "23/B3", "S23/3", "B3/S23:", "B3/S23:T0,0"].map((rule) => [rule, "B3/S23"]),
  ["S23", "B/S23"],
  ["/3", "B3/S"],
])("the rule %s is %s", (written, rule) => expect(formatRule(parseRule(written))).toBe(rule));

test("a rule may name only its births", () => {
  expect(formatRule(readPattern(file("mixed-rule.rle")))).toBe("B3/S23");
});
