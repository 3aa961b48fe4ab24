import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { verifyFiles } from "../../src/index.ts";
import { CNF_KINDS } from "../support/catalogue.ts";
import { fixture, jsonLines, puzzlepress, ROOT, scratch } from "../support/cli.ts";
import { AMBIGUOUS_FILL_IN, GLIDER, LOOPED_MAZE, PERFECT_MAZE, UNIQUE_FILL_IN } from "./samples.ts";

const VERDICTS = readFileSync(fixture("verdicts.jsonl"), "utf8");
const GOOD = VERDICTS.split("\n")[0];
const recordCalled = (id: string) =>
  JSON.stringify(jsonLines(VERDICTS).find((record) => record.id === id));

async function outcomes(files: Record<string, string | Uint8Array>, options = {}) {
  const found = [];
  for await (const outcome of verifyFiles([scratch(files)], options)) found.push(outcome);
  return found;
}

async function ruling(content: string, options = {}) {
  const last = (await outcomes({ puzzle: content }, options)).at(-1);
  return last.type === "verdict" ? (last.verdict.rule ?? last.verdict.status) : last.message;
}

describe("verify", () => {
  it("prints a line of JSON for each record, in order, and exits 1 if any is refuted", () => {
    const { status, stdout } = puzzlepress(["verify", "--json", fixture("verdicts.jsonl")]);
    const lines = jsonLines(stdout);
    expect(lines).toMatchObject(
      jsonLines(VERDICTS).map(({ id, kind, expect }) => ({ id, kind, status: expect })),
    );
    expect(
      lines.filter(
        ({ status, rule, detail }) => (status === "verified") === Boolean(rule && detail),
      ),
    ).toEqual([]);
    expect(status).toBe(1);
  });

  it("keeps the order when the work is spread over threads", () => {
    const records = jsonLines(VERDICTS.repeat(60)).map((record, at) => ({
      ...record,
      id: `${at}`,
    }));
    const input = records.map((record) => JSON.stringify(record)).join("\n");
    const { stdout } = puzzlepress(["verify", "-", "--json", "--workers", "2"], { input });
    expect(jsonLines(stdout).map(({ id, status }) => [id, status])).toEqual(
      records.map(({ id, expect }) => [id, expect]),
    );
  });

  it("goes on after a bad line or file, names each, and exits 2", () => {
    const lines = [
      '{"kind": "maze", "puz',
      GOOD,
      '{"kind":"mase","puzzle":{}}',
      '{"format":2,"kind":"maze","puzzle":{}}',
      "[]",
    ];
    const cwd = scratch({ "a.jsonl": lines.join("\n"), "empty.jsonl": "", "b.json": GOOD });
    const { status, stdout, stderr } = puzzlepress(
      ["verify", "a.jsonl", "gone", "empty.jsonl", "b.json"],
      { cwd },
    );
    expect(stdout.match(/^verified/gm)).toHaveLength(2);
    expect(stderr.trim().split("\n")).toEqual(
      [
        "a.jsonl:1: this is not valid JSON",
        'a.jsonl:3: "mase" is not a kind of puzzle. Did you mean "maze"?',
        "a.jsonl:4: this record has format 2. Upgrade",
        "a.jsonl:5: this is not a puzzle record",
        "gone: there is no such file",
        "empty.jsonl: it holds no puzzles",
        "2 verified, 6 errors.",
      ].map((text) => expect.stringContaining(text)),
    );
    expect(status).toBe(2);
  });

  it("exits 3 when a budget is spent, and says how to raise it", () => {
    const input = recordCalled("life-reverse-a2");
    const { status, stdout } = puzzlepress(["verify", "--steps", "5", "--conflicts", "1"], {
      input,
    });
    expect([status, stdout]).toEqual([3, expect.stringMatching(/^undecided[\s\S]*Raise --steps/)]);
  });

  it("shows the two solutions with their differences, in the terminal and as a picture", () => {
    const cwd = scratch({ "grid.txt": AMBIGUOUS_FILL_IN });
    const { stdout } = puzzlepress(["verify", "grid.txt", "--count", "--evidence", "why"], { cwd });
    expect(stdout).toContain("(kriss-kross; 2 solutions)");
    for (const row of [" C [A][T]", " C [O][W]", "[T][O] T"]) expect(stdout).toContain(row);
    const marks = readFileSync(join(cwd, "why/grid.svg"), "utf8").match(/fill="#e0301e"/g);
    expect(marks).toHaveLength(12);
  });

  it("shows the piece that breaks the rules", () => {
    const puzzle = {
      board: ["###.", "#..#", "#..#"],
      headroom: 4,
      pieces: "O",
      rotation: "srs",
      objective: "rows",
      score: 1,
    };
    const solution = {
      placements: [
        [
          [2, 1],
          [3, 1],
          [2, 2],
          [3, 2],
        ],
      ],
    };
    const { stdout } = puzzlepress(["verify"], {
      input: JSON.stringify({ kind: "tetris-play", puzzle, solution }),
    });
    expect(stdout).toMatch(
      /Piece 1 \(O\)[\s\S]* # {2}# {2}# {2}\.\n +# \[\.\]\[\.\] #\n +# \[\.\]\[\.\] #/,
    );
  });

  it("stops counting at the cap", () => {
    const { stdout } = puzzlepress(["verify", "--json", "--cap", "3"], {
      input: recordCalled("life-still-b0"),
    });
    expect(JSON.parse(stdout)).toMatchObject({ count: 3, capped: true });
  });

  it.each([
    ["unique", "refuted"],
    ["solvable", "undecided"],
  ])("says so when the budget settles the claim %s but not the count", async (claim, status) => {
    const rows = ["6eeec", "7fffd", "7fffd", "7fffd", "3bbb9"];
    const puzzle = { grid: "square", rows, start: [0, 0], goal: [4, 4], enclosed: true };
    const open = JSON.stringify({ kind: "maze", claim, puzzle });
    const [{ verdict }] = await outcomes({ open }, { count: 1000, steps: 1000 });
    expect(verdict).toMatchObject({ status, detail: expect.stringContaining("was not finished") });
  });

  it("proves every kind that has a formula, and says of the others that it checked them directly", () => {
    const page = readFileSync(join(ROOT, "docs/records.md"), "utf8");
    const records = [...page.matchAll(/```json(.*?)```/gs)].map(([, json]) => JSON.parse(json));
    const oneEach = new Map(records.map((record) => [record.kind, { ...record, id: record.kind }]));
    const input = JSON.stringify([...oneEach.values()]);
    const cwd = scratch();
    const { status, stderr } = puzzlepress(["verify", "--proof", "."], { cwd, input });
    expect(readdirSync(cwd).sort()).toEqual(
      CNF_KINDS.flatMap((kind) => [`${kind}.cnf`, `${kind}.drup`]).sort(),
    );
    expect([status, stderr.match(/checked directly/g).length]).toEqual([
      0,
      oneEach.size - CNF_KINDS.length,
    ]);
  });

  it("gives each verdict one line and a name, whatever the id", () => {
    const input = JSON.stringify(
      ["a\nverified b", "", 7].map((id) => ({ ...JSON.parse(GOOD), id })),
    );
    const lines = puzzlepress(["verify"], { input }).stdout.trim().split("\n");
    expect(lines.map((line) => line.split(/ {2,}/)[1])).toEqual(["a verified b", "input-2", "7"]);
  });

  it("writes proofs under names that stay in their folder and apart", () => {
    const record = JSON.parse(recordCalled("life-reverse-a0"));
    const input = ["../up", "same", "SAME"]
      .map((id) => JSON.stringify({ ...record, id }))
      .join("\n");
    const cwd = scratch();
    expect(puzzlepress(["verify", "--proof", "proofs"], { cwd, input }).status).toBe(0);
    expect(readdirSync(cwd)).toEqual(["proofs"]);
    const names = readdirSync(join(cwd, "proofs")).filter((name) => name.endsWith(".drup"));
    expect(names.sort()).toEqual([
      "SAME~2.drup",
      "same.drup",
      expect.stringMatching(/^up-\w+\.drup$/),
    ]);
  });
});

describe("other people's puzzles", () => {
  it("are recognised by content, whatever their names, and a stranger in a folder is passed over", async () => {
    const found = await outcomes({
      "a.txt": readFileSync(fixture("puz/utf8-v2.0.puz")),
      "b.json": readFileSync(fixture("puz/same.ipuz")),
      c: UNIQUE_FILL_IN,
      "deep/d.rle": PERFECT_MAZE,
      e: "3 4 5 3 4 3\n",
      "f.puz": `#C claim: spaceship 4\n${GLIDER}`,
      "letter.md": "Dear editor,\n\nhere are my puzzles.\n",
    });
    expect(
      found.map((each) =>
        each.type === "verdict" ? `${each.id} ${each.kind} ${each.verdict.status}` : each.type,
      ),
    ).toEqual([
      "a crossword verified",
      "b crossword verified",
      "c kriss-kross verified",
      "d maze verified",
      "e tetris-partition verified",
      "f life-pattern verified",
      "note",
    ]);
  });

  it.each([
    ["#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n", "verified"],
    ["#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n", "verified"],
    ["#Life 1.05\n#N\n#P -1 -1\n.*.\n..*\n***\n", "verified"],
    ["...\n.#.\n...\n", expect.stringContaining("this grid has few words or none")],
    [`{"note": "%PDF-1.4, from http://ipuz.org", ${GOOD.slice(1)}`, "verified"],
  ])("are not taken for another format: %j", async (content, expected) => {
    expect(await ruling(content)).toEqual(expected);
  });

  it.each([
    ["3 4 5\n3 4 3\n", ["list"]],
    ["3\n4\n5\n\n3\n4\n3\n", ["list"]],
    ["10, 2, 15, 3, 8, 2,\n12, 5, 4, 7, 6, 6\n", ["list"]],
    ["3 4 5 3 4 3\n# Harder\n6 7 8 6 7 6\n", ["note", "list-1", "list-3"]],
    ["3 4 5\n3 4 3\n \n\n6 7 8\n6 7 6", ["note", "list-1", "list-5"]],
    ["[\n[3,4,5,3,4,3],\n[6,7,8,6,7,6]\n]", ["note", "list-2", "list-3"]],
    ["3 4 5 3 4 3\n3 4 five\n6 7 8 6 7 6", ["note", "list-1", "fault in line 2", "list-3"]],
  ])("may be one list of numbers, or several: %j", async (list, expected) => {
    const told = ({ type, id, message }) =>
      type === "fault" ? `fault in line ${message.match(/list:(\d+)/)?.[1]}` : (id ?? type);
    expect((await outcomes({ list })).map(told)).toEqual(expected);
  });

  it("keep no solution apart from several", async () => {
    expect(await ruling("5 5 7 5 5 5")).toBe("no-solution");
    expect(await ruling("5 5 7 5 5 5", { claim: "unsolvable" })).toBe("verified");
    expect(await ruling("4 6 2 2 7 3")).toBe("several-solutions");
  });

  it("say of a maze whether its route is unique and whether it is perfect", async () => {
    const [{ verdict }] = await outcomes({ maze: LOOPED_MAZE });
    expect(verdict).toMatchObject({
      rule: "loop",
      findings: { routeUnique: true, perfect: false },
    });
    expect(await ruling(LOOPED_MAZE, { claim: "solvable" })).toBe("verified");
  });

  it.each([
    [undefined, "verified"],
    ["spaceship 4", "verified"],
    ["a P4 spaceship", "verified"],
    ["Spaceship, period 8", expect.stringContaining("period")],
    ["still life", expect.not.stringContaining("verified")],
    ["garden-of-eden", "has-solution"],
    ["solvable", "verified"],
    ["a gun", expect.stringContaining("is no claim about a Life pattern")],
  ])("hold a glider to the claim %j", async (claim, expected) => {
    expect(await ruling(GLIDER, { claim })).toEqual(expected);
  });
});
