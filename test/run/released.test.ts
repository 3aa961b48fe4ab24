import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, fixture, scratch } from "../support/cli.ts";
import { checkoutCopy } from "../support/copy.ts";
import { V8_FLAGS } from "../support/v8-flags.ts";
import { ids, records, text } from "./jobs.ts";

/** A release in which every generator is raised, a kind has a new default and a bundled list grew. */
function laterRelease() {
  const { root, edit } = checkoutCopy(["dist", "masks", "wordlists", "package.json"]);
  const raised = /([Gg]enerator\w* = \{\s+version: )(\d+),/g;
  const mazeParams = /mazeParams = (\w+)\.strictObject\(\{/;
  let mazeFile = "";
  for (const name of readdirSync(join(root, "dist/chunks"))) {
    const file = join("dist/chunks", name);
    const code = readFileSync(join(root, file), "utf8");
    if (!code.match(raised)) continue;
    edit(file, () => code.replace(raised, (_, key, version) => `${key}${+version + 100},`));
    if (mazeParams.test(code)) mazeFile = file;
  }
  edit(mazeFile, (code) => code.replace(mazeParams, '$& novelty: $1.string().default("on"),'));
  edit("wordlists/en/animals.txt", (list) => `${list}quokka - Small marsupial\n`);
  return join(root, "dist/cli/main.js");
}

const LATER = laterRelease();
const RELEASED = fixture("released/0.1-jobs");

function desk(cli: string) {
  const cwd = scratch();
  cpSync(RELEASED, cwd, { recursive: true });
  const at = (name: string) => join(cwd, name);
  const run = (command: string, program = cli) => {
    const args = `${command}${/^(run|replace)/.test(command) ? " --workers 1" : ""}`.split(" ");
    return spawnSync(process.execPath, [...V8_FLAGS, program, ...args], { cwd, encoding: "utf8" });
  };
  const edit = (file: string, from: string, to: string) =>
    writeFileSync(at(file), text(cwd, file).replace(from, to));
  return { at, run, edit };
}

const released = (job: string) => text(join(RELEASED, job));

test("a released PDF verifies with its layout file", () => {
  const { status, stdout } = desk(CLI).run("verify finished/screen.pdf");
  expect([status, stdout.match(/^verified/gm)?.length]).toEqual([0, 10]);
});

test("this version keeps the puzzles of a released job", () => {
  const { at, run } = desk(CLI);
  expect(run("run book.yaml --out finished --no-pdf").status).toBe(0);
  expect(text(at("finished"))).toBe(released("finished"));
  expect(run("run series.yaml --seed one --out again").status).toBe(0);
  expect(text(at("again"))).toBe(released("volume"));
});

describe("with other generators, a released job", () => {
  test("keeps its puzzles under run, print and replace", () => {
    const { at, run } = desk(LATER);
    expect(run("run book.yaml --out finished").status).toBe(0);
    expect(text(at("finished"))).toBe(released("finished"));
    writeFileSync(at("more.yaml"), "editions: [{ answers: none, readBack: false }]");
    expect(run("print finished/puzzles.jsonl --config more.yaml --out finished").status).toBe(0);
    expect(text(at("finished"))).toBe(released("finished"));

    const before = records(at("finished"));
    expect(run("replace finished 2").status).toBe(0);
    const after = records(at("finished"));
    expect(after.toSpliced(1, 1)).toEqual(before.toSpliced(1, 1));
    expect(after[1].id).not.toBe(before[1].id);
    expect(run("verify finished/screen.pdf").status).toBe(0);
  });

  test("is made again from its series' ledger alone", () => {
    const { at, run } = desk(LATER);
    rmSync(at("volume"), { recursive: true });
    expect(run("run series.yaml --seed one --out again").status).toBe(0);
    expect(text(at("again"))).toBe(released("volume"));
  });

  test.each([
    ["subtitle", "Volume 1", "Volume 2"],
    ["count", "count: 2", "count: 3"],
    ["size", "width: 6", "width: 9"],
  ])("is not taken for a volume of another %s", (_, from, to) => {
    const { at, run, edit } = desk(LATER);
    edit("series.yaml", from, to);
    expect(run("run series.yaml --seed one --out other").status).toBe(0);
    expect(ids(at("other")).filter((id) => released("volume").includes(id))).toEqual([]);
  });
});

describe("with other generators", () => {
  test.each(["unfinished", "elsewhere"])("an unfinished job keeps what it has (in %s)", (out) => {
    const { at, run } = desk(LATER);
    const { status, stderr } = run(`run series.yaml --seed two --out ${out}`);
    expect([status, stderr]).toEqual([0, expect.stringContaining("made by a newer version")]);
    const made = records(at(out));
    expect(made.map(({ recipe }) => recipe.version > 100)).toEqual([
      false,
      false,
      false,
      true,
      true,
    ]);

    expect(run("run series.yaml --seed two --out again").status).toBe(0);
    expect(records(at("again"))).toEqual(made);
  });

  test("a job of this version keeps its puzzles too, even when forced to add an edition", () => {
    const { at, run, edit } = desk(LATER);
    run("run series.yaml --seed three --out new", CLI);
    const before = text(at("new"));
    edit("series.yaml", "editions: []", "editions: [{ profile: screen, readBack: false }]");
    expect(run("run series.yaml --seed three --out new --force").status).toBe(0);
    expect(text(at("new"))).toBe(before);
  });

  test("an edited word list is still another job", () => {
    const { at, run, edit } = desk(LATER);
    edit("words.txt", "plum", "lime");
    expect(run("run book.yaml --out finished").stderr).toContain("words.txt has changed");
    expect(run("run book.yaml --out finished --force --no-pdf").status).toBe(0);
    expect(records(at("finished")).every(({ recipe }) => recipe.version > 100)).toBe(true);
  });

  test("a finished job whose ledger is gone is refused, not made anew", () => {
    const { at, run } = desk(LATER);
    rmSync(at("finished/.puzzlepress/ledger.sqlite"));
    const { status, stderr } = run("run book.yaml --out finished");
    expect([status, stderr]).toEqual([2, expect.stringContaining("is gone")]);
    expect(text(at("finished"))).toBe(released("finished"));
  });
});
