import { describe, expect, test } from "vitest";
import { checkRecord } from "../../src/proof/index.ts";
import type { Catalogue } from "../../src/registry/catalogue.ts";
import { withPlugins } from "../../src/registry/plugins.ts";
import { generateRecords } from "../../src/run/in-memory.ts";
import { printRecords } from "../../src/run/print-records.ts";
import { catalogue } from "../support/catalogue.ts";
import { puzzlepress, scratch } from "../support/cli.ts";
import { tiny } from "./tiny.ts";

const RECORD = JSON.stringify({ kind: "half", puzzle: { whole: 8 }, solution: { half: 4 } });

/** The one line that names the plug-in, from a command that must fail without a stack trace. */
function complaint(code: string, ...args: string[]) {
  const cwd = scratch({ "half.mjs": code, "one.jsonl": RECORD, "eight.txt": "8" });
  const { status, stdout, stderr } = puzzlepress([...args, "--plugin", "half.mjs"], { cwd });
  const output = stdout + stderr;
  expect(output).not.toMatch(/^\s+at |^verified/m);
  expect(status, output).toBeGreaterThan(0);
  const lines = output.split("\n").filter((line) => /the plug-in \S*half\.mjs/.test(line));
  expect(lines, output).toHaveLength(1);
  return { status, line: lines[0] };
}

describe("a plug-in that cannot be loaded", () => {
  test.each([
    [undefined, "is neither a file nor a package installed in"],
    ['throw new Error("boom");', "could not be loaded. Error: boom"],
    ["export default {", "could not be loaded."],
    ["export const family = {};", "has no default export."],
    ["export default 7;", "is faulty: its default export must be of the type object."],
    [tiny("delete page.draw;"), "is faulty: kinds[0].page.draw is missing."],
    [tiny("kind.canonical = 'x';"), "is faulty: kinds[0].canonical must be a function."],
    [tiny("generator.version = '1';"), "is faulty: kinds[0].generator.version must be of the type"],
    [tiny("checker.puzzle = {};"), "is faulty: checkers[0].puzzle must be a zod schema."],
    [tiny("checker.claims = ['true'];"), "is faulty: checkers[0].claims[0] must be one of unique,"],
    [tiny("delete checker.traitsOf;"), "is faulty: checkers[0].traitsOf is missing"],
    [tiny("checker.kind = 'other';"), "is faulty: kinds[0] has no checker."],
    [tiny("kind.name = 'Half';"), "is faulty: kinds[0].name must be small letters"],
    [tiny("family.kinds = async () => boom();"), "is faulty: kinds could not be loaded. TypeError"],
    [
      tiny("family.commands = [{ usage: 'a', summary: 'b' }];"),
      "is faulty: commands[0].load is missing.",
    ],
    [tiny("family.name = 'life';"), 'brings the family "life", which is there already.'],
    [tiny("kind.name = checker.kind = 'maze';"), 'brings the kind "maze", which is there already.'],
  ])("is refused: case %#", async (code, message) => {
    const folder = scratch(code === undefined ? {} : { "half.mjs": code });
    await expect(withPlugins(catalogue, ["./half.mjs"], folder)).rejects.toMatchObject({
      name: "UserError",
      message: expect.stringContaining(`the plug-in ./half.mjs ${message}`),
    });
  });

  test("is bad input on the command line", () => {
    expect(complaint(tiny("delete page.draw;"), "kinds")).toEqual({
      status: 2,
      line: "puzzlepress: the plug-in half.mjs is faulty: kinds[0].page.draw is missing.",
    });
  });

  test("is placed in the config that names it", () => {
    const cwd = scratch({ "book.yaml": "title: A\nplugins: [./gone.js]\n" });
    expect(puzzlepress(["run", "book.yaml"], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(
        /^puzzlepress: book.yaml:2: plugins: the plug-in .\/gone.js .*\n$/,
      ),
    });
  });

  test("may not take the place of a command", () => {
    const spoil = "family.commands = [{ usage: 'verify <file>', summary: '', load: boom }];";
    expect(complaint(tiny(spoil), "verify", "one.jsonl").line).toContain('the command "verify"');
  });
});

const MAKE = ["make", "half", "--count", "1", "--workers", "1", "--out", "book"];
const PRINT = ["print", "one.jsonl", "--out", "book"];
const VERIFY = ["verify", "one.jsonl"];
const made = (candidate: string) =>
  `generator.generate = () => ({ status: "made", measures: {}, ${candidate} });`;
const drawing = (shape: string) =>
  `page.draw = () => ({ status: "drawn", drawings: [{ width: 9, height: 9, shapes: [${shape}] }] });`;

async function generating(kinds: Catalogue) {
  const records = generateRecords(kinds, { sections: [{ kind: "half", count: 1 }] });
  return records.next().then(JSON.stringify, ({ message }) => message);
}

async function printing(kinds: Catalogue) {
  const { editions } = await printRecords(kinds, [JSON.parse(RECORD)], { out: scratch() });
  return editions.flatMap(({ problems }) => problems).join("\n");
}

async function checking({ checkers }: Catalogue) {
  const verdict = checkRecord(checkers, JSON.parse(RECORD));
  return verdict.status === "undecided" && verdict.detail;
}

test.each([
  [
    "generator.generate = () => 7;",
    generating,
    "generate gave a result that must be of the type object",
  ],
  [made("puzzle: {}"), generating, "generate gave a result whose puzzle.whole does not fit"],
  [
    made("puzzle: { whole: 3 }"),
    generating,
    "no solution: every way to complete it breaks a rule. Its generator is",
  ],
  ["checker.read = boom;", generating, "checkers[0].read threw TypeError: boom"],
  ["page.draw = () => {};", printing, "kinds[0].page.draw gave a result that is missing"],
  [drawing("{ type: 'blob' }"), printing, "whose drawings[0].shapes[0].type must be one of lines,"],
  [
    drawing("{ type: 'circle', x: 1, y: 1, radius: 1, fill: 'red' }"),
    printing,
    "shapes[0].fill must be the name of a role",
  ],
  [
    "checker.read = () => ({});",
    checking,
    "checkers[0].read gave a result whose faultIn is missing",
  ],
  ["changeProblem({ faultIn: () => false });", checking, "read.faultIn gave a result that must be"],
  [
    "changeProblem({ solutions: () => 1 });",
    checking,
    "read.solutions gave a result that must be iterable",
  ],
  ["changeProblem({ *solutions() { boom(); } });", checking, "checkers[0].read.solutions threw"],
])("a member that fails as it runs is named: %s", async (spoil, work, message) => {
  const folder = scratch({ "half.mjs": tiny(spoil) });
  const said = await work(await withPlugins(catalogue, ["./half.mjs"], folder));
  expect(said).toMatch(/^.*the plug-in \S*half\.mjs.*$/);
  expect(said).toContain(message);
});

test.each([
  ["generator.plan = boom;", MAKE, "kinds[0].generator.plan threw TypeError: boom, at "],
  ["generator.generate = boom;", MAKE, "kinds[0].generator.generate threw TypeError: boom"],
  ["page.draw = boom;", MAKE, "kinds[0].page.draw threw TypeError: boom"],
  ["page.lesson = () => [{ type: 'picture', draw: boom }];", PRINT, "page.lesson[0].draw threw"],
  ["changeProblem({ faultIn: boom });", VERIFY, "checkers[0].read.faultIn threw TypeError: boom"],
  [
    "family.commands = [{ usage: 'half', summary: '', load: async () => ({ command: { options: (y) => y, run: boom } }) }];",
    ["half"],
    "commands[0].load.command.run threw TypeError: boom",
  ],
  [
    "family.formats = { importers: [{ reads: 'x', recognise: () => 4, read: async () => ({ puzzles: [1] }) }] };",
    ["verify", "eight.txt"],
    "formats.importers[0].read.puzzles gave a result that must be of the type object",
  ],
  [
    "family.formats = { exporters: [{ format: 'num', kinds: ['half'], write: async () => 8 }] };",
    ["export", "one.jsonl", "--to", "num", "--out", "files"],
    "formats.exporters[0].write gave a result that must be text or bytes",
  ],
])("each command tells of such a member in one line: %s", (spoil, args, message) => {
  expect(complaint(tiny(spoil), ...args).line).toContain(message);
});
