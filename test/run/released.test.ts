import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import * as current from "../../src/index.ts";
import { fixture, scratch } from "../support/cli.ts";
import { checkoutCopy } from "../support/copy.ts";
import { ids, records, text } from "./jobs.ts";

/** A release in which every generator is raised, a kind has a new default and a bundled list grew. */
function laterRelease(): Promise<typeof current> {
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
  return import(pathToFileURL(join(root, "dist/index.js")).href);
}

const later = await laterRelease();
const RELEASED = fixture("released/0.1-jobs");

function desk(release: typeof current) {
  const cwd = scratch();
  cpSync(RELEASED, cwd, { recursive: true });
  const at = (name: string) => join(cwd, name);
  async function run(config: string, out: string, options = {}, { runJob } = release) {
    const report = await runJob(at(config), { out: at(out), workers: 1, ...options });
    expect(report).toMatchObject({ status: "passed", problems: [] });
    return report;
  }
  async function verify(file: string) {
    const statuses = [];
    for await (const outcome of release.verifyFiles([at(file)], { workers: 1 })) {
      statuses.push(outcome.type === "verdict" ? outcome.verdict.status : outcome.message);
    }
    return statuses;
  }
  const edit = (file: string, from: string, to: string) =>
    writeFileSync(at(file), text(cwd, file).replace(from, to));
  return { at, run, verify, edit };
}

const released = (job: string) => text(join(RELEASED, job));
const ALL_VERIFIED = Array(10).fill("verified");

test("a released PDF verifies with its layout file", async () => {
  expect(await desk(current).verify("finished/screen.pdf")).toEqual(ALL_VERIFIED);
});

test("this version keeps the puzzles of a released job", async () => {
  const { at, run } = desk(current);
  await run("book.yaml", "finished", { pdf: false });
  expect(text(at("finished"))).toBe(released("finished"));
  await run("series.yaml", "again", { seed: "one" });
  expect(text(at("again"))).toBe(released("volume"));
});

describe("with other generators, a released job", () => {
  test("keeps its puzzles under run, print and replace", async () => {
    const { at, run, verify } = desk(later);
    // The job's own edition is printed below, by `replace`.
    await run("book.yaml", "finished", { pdf: false });
    expect(text(at("finished"))).toBe(released("finished"));
    const config = { editions: [{ answers: "none", frontMatter: false, readBack: false }] };
    const options = { config, out: at("finished") };
    expect(await later.printRecords(at("finished/puzzles.jsonl"), options)).toMatchObject({
      editions: [{ status: "printed" }],
    });
    expect(text(at("finished"))).toBe(released("finished"));

    const before = records(at("finished"));
    expect((await later.replacePuzzles(at("finished"), [2], { workers: 1 })).status).toBe("passed");
    const after = records(at("finished"));
    expect(after.toSpliced(1, 1)).toEqual(before.toSpliced(1, 1));
    expect(after[1].id).not.toBe(before[1].id);
    expect(await verify("finished/screen.pdf")).toEqual(ALL_VERIFIED);
  });

  test("is made again from its series' ledger alone", async () => {
    const { at, run } = desk(later);
    rmSync(at("volume"), { recursive: true });
    await run("series.yaml", "again", { seed: "one" });
    expect(text(at("again"))).toBe(released("volume"));
  });

  test.each([
    ["subtitle", "Volume 1", "Volume 2"],
    ["count", "count: 2", "count: 3"],
    ["size", "width: 6", "width: 9"],
  ])("is not taken for a volume of another %s", async (_, from, to) => {
    const { at, run, edit } = desk(later);
    edit("series.yaml", from, to);
    await run("series.yaml", "other", { seed: "one" });
    expect(ids(at("other")).filter((id) => released("volume").includes(id))).toEqual([]);
  });
});

describe("with other generators", () => {
  const isLater = ({ recipe }) => recipe.version > 100;

  test.each(["unfinished", "elsewhere"])(
    "an unfinished job keeps what it has (in %s)",
    async (out) => {
      const { at, run } = desk(later);
      const { notes } = await run("series.yaml", out, { seed: "two" });
      expect(notes.join()).toContain("made by a newer version");
      const made = records(at(out));
      expect(made.map(isLater)).toEqual([false, false, false, true, true]);

      await run("series.yaml", "again", { seed: "two" });
      expect(records(at("again"))).toEqual(made);
    },
  );

  test("a job of this version keeps its puzzles too, even when forced to add an edition", async () => {
    const { at, run, edit } = desk(later);
    await run("series.yaml", "new", { seed: "three" }, current);
    const before = text(at("new"));
    edit("series.yaml", "editions: []", "editions: [{ profile: screen, readBack: false }]");
    await run("series.yaml", "new", { seed: "three", force: true });
    expect(text(at("new"))).toBe(before);
  });

  test("an edited word list is still another job", async () => {
    const { at, run, edit } = desk(later);
    edit("words.txt", "plum", "lime");
    await expect(run("book.yaml", "finished")).rejects.toThrow("words.txt has changed");
    await run("book.yaml", "finished", { force: true, pdf: false });
    expect(records(at("finished")).every(isLater)).toBe(true);
  });

  test("a finished job whose ledger is gone is refused, not made anew", async () => {
    const { at, run } = desk(later);
    rmSync(at("finished/.puzzlepress/ledger.sqlite"));
    await expect(run("book.yaml", "finished")).rejects.toMatchObject({
      name: "UserError",
      message: expect.stringContaining("is gone"),
    });
    expect(text(at("finished"))).toBe(released("finished"));
  });
});
