import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generateRecords } from "../../src/index.ts";
import { jsonLines, puzzlepress, scratch } from "../support/cli.ts";
import { tiny } from "./tiny.ts";

const RECORD = JSON.stringify({ id: "eight", kind: "half", puzzle: { whole: 8 } });

function withTiny(spoil: string, files: Record<string, string> = {}) {
  const cwd = scratch({ "half.mjs": tiny(spoil), "one.jsonl": RECORD, ...files });
  const run = (...args: string[]) => puzzlepress([...args, "--plugin", "half.mjs"], { cwd });
  return { cwd, run };
}

test("a plug-in's command is listed in the help, and runs", () => {
  const { run } = withTiny(`
    const command = {
      options: (yargs) => yargs.positional("whole", { type: "number" }),
      async run({ whole }) {
        if (whole % 2) throw new UserError("that is odd.");
        console.log(whole / 2);
        return 0;
      },
    };
    const of = { usage: "of <whole>", summary: "Halve it", load: async () => ({ command }) };
    family.commands = [{ usage: "half", summary: "Work with halves", entries: [of] }];`);
  expect(run("--help").stdout).toMatch(/puzzlepress half +Work with halves/);
  expect(run("half", "of", "8")).toEqual({ status: 0, stdout: "4\n", stderr: "" });
  expect(run("half", "of", "7")).toMatchObject({
    status: 2,
    stderr: "puzzlepress: that is odd.\n",
  });
});

test("its exporter writes a file that its importer reads", () => {
  const { cwd, run } = withTiny(`
    const write = ({ puzzle, solution }) => \`HALF \${puzzle.whole} \${solution.half}\`;
    const recognise = (file) => (file.text()?.startsWith("HALF") ? 4 : undefined);
    const readFile = (file) => ({
      puzzles: [{ record: { kind: "half", puzzle: { whole: Number(file.text().split(" ")[1]) } } }],
    });
    family.formats = async () => ({
      exporters: [{ format: "half", kinds: ["half"], write }],
      importers: [{ reads: "halves", recognise, read: readFile }],
    });`);
  expect(run("export", "one.jsonl", "--to", "half", "--out", ".").status).toBe(0);
  expect(readFileSync(join(cwd, "eight.half"), "utf8")).toBe("HALF 8 4");
  expect(run("verify", "eight.half").stdout).toMatch(/^verified/);
  expect(jsonLines(run("import", "eight.half").stdout)).toMatchObject([
    { kind: "half", puzzle: { whole: 8 } },
  ]);
});

test("a phrase that it has not translated is printed in English, with a note", () => {
  const { run } = withTiny("delete text.de.task;", { "book.yaml": "language: de" });
  expect(run("print", "one.jsonl", "--config", "book.yaml", "--out", "book")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('The half text lacks 1 phrase in "de". English is printed'),
  });
});

test("a package is found from the config that names it, by threads too", () => {
  const cwd = scratch({
    "books/node_modules/@acme/half/package.json": '{ "exports": { "import": "./lib/main.mjs" } }',
    "books/node_modules/@acme/half/lib/main.mjs": tiny(),
    "books/book.yaml":
      'plugins: ["@acme/half"]\nsections: [{ kind: half, count: 3 }]\neditions: []',
  });
  expect(puzzlepress(["run", "books/book.yaml", "--out", "out"], { cwd }).status).toBe(0);
  const verify = ["verify", "../out", "--plugin", "@acme/half"];
  const { stdout } = puzzlepress(verify, { cwd: join(cwd, "books") });
  expect(stdout.match(/^verified/gm)).toHaveLength(3);
});

test("a module that is named twice is loaded once", () => {
  expect(withTiny("").run("kinds", "half", "--plugin", "./half.mjs").stdout).toMatch(/^half: /);
});

test("the library makes in memory the records that a job would write", async () => {
  const config = { seed: "s", sections: [{ kind: "half", count: 5, most: 6 }], editions: [] };
  const { cwd, run } = withTiny("", { "job.json": JSON.stringify(config) });
  run("run", "job.json", "--out", "out");
  const records = [];
  for await (const record of generateRecords(config, { plugins: [join(cwd, "half.mjs")] })) {
    records.push(record);
  }
  expect(records).toHaveLength(5);
  expect(records).toEqual(jsonLines(readFileSync(join(cwd, "out/puzzles.jsonl"), "utf8")));
});
