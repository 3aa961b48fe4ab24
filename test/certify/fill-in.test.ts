import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { importFile } from "../../src/certify/import.ts";
import { readFillIn } from "../../src/families/crossword/formats/fill-in.ts";
import { UserError } from "../../src/kit/errors.ts";
import { catalogue } from "../support/catalogue.ts";
import { GLIDER, LOOPED_MAZE, PERFECT_MAZE, UNIQUE_FILL_IN } from "./samples.ts";

const PUZZLE = { rows: [".A.", ".#.", "..."], words: ["CAT", "COW", "TOT", "WET"] };

describe("a typed kriss-kross", () => {
  it.each(
    Object.entries({
      plain: UNIQUE_FILL_IN,
      "titled, with headings":
        "Farm puzzle\n\n.A.\n.#.\n...\n\nWords:\n3 letters\ncat\ncow\ntot\nwet",
      "spaced, with underscores": "  _ a _\n  _ # _\n  _ _ _\n\n3: cat cow tot wet",
      "with its words first": "- Cat\n- Cow\n- Tot\n- Wet\n\n.A.\n.#.\n...\n",
      "out of a spreadsheet": ".;A;.\n.;#;.\n.;.;.\n;;\nCAT;COW;TOT\nWET;;\n",
      "with words as wide as itself straight below": ".A.\n.#.\n...\ncat\ncow\ntot\nwet\n",
      "with no gap before its words": ".A.\n.#.\n...\ncat, cow, tot, wet",
    }),
  )("may be %s", (_, text) => {
    expect(readFillIn(text)?.record.puzzle).toEqual(PUZZLE);
  });

  it("takes its words from another file", () => {
    expect(readFillIn(".A.\n.#.\n...\n", "1. cat\n2. cow\n3. tot\n4. wet")?.record.puzzle).toEqual(
      PUZZLE,
    );
  });

  it("keeps a phrase whole where the slots call for it", () => {
    expect(readFillIn(".......\n.######\n.######\n\nsea lion\nsun")?.record.puzzle.words).toEqual([
      "SEALION",
      "SUN",
    ]);
  });

  it("is the answer to an empty grid when every letter is in", () => {
    const { record, notes } = readFillIn("CAT\nO#O\nWET\n\ncat cow tot wet");
    expect([record.puzzle.rows, record.solution.rows, notes.length]).toEqual([
      ["...", ".#.", "..."],
      ["CAT", "O#O", "WET"],
      1,
    ]);
  });

  it("names a row of the wrong length", () => {
    expect(() => readFillIn("\n.A.\n.#\n...\n\ncat cow tot wet")).toThrow(
      "line 3: this row has 2 cells",
    );
  });

  it("is not seen in a Life pattern or a maze", () => {
    const others = [
      "!Name: Glider\n!The smallest ship\n.O.\n..O\nOOO\n",
      ".O.\n..O\n\nOOO\nOO\n",
      LOOPED_MAZE,
    ];
    expect(others.map((text) => readFillIn(text))).toEqual([undefined, undefined, undefined]);
  });
});

it("tells a grid in a frame of # from a maze with a title", async () => {
  const kindOf = async (text: string) =>
    [...(await importFile(catalogue, Buffer.from(text), {})).puzzles][0].record.kind;
  expect(await kindOf("#####\n#...#\n#.#.#\n#...#\n#####\n\ncat cow tot wet")).toBe("kriss-kross");
  expect(await kindOf(`Garden maze\n${LOOPED_MAZE.replaceAll(" ", ".")}`)).toBe("maze");
  expect(await kindOf(`The garden maze\n${LOOPED_MAZE}`)).toBe("maze");
});

it("a damaged file of any typed format gives records, nothing, or a clear error", async () => {
  const sample = fc.constantFrom(UNIQUE_FILL_IN, PERFECT_MAZE, LOOPED_MAZE, GLIDER, "3 4 5 3 4 3");
  const flips = fc.array(fc.tuple(fc.nat(60), fc.nat(255)), { maxLength: 3 });
  const survives = fc.asyncProperty(sample, flips, fc.nat(80), async (text, changes, length) => {
    const bytes = Buffer.from(text).subarray(0, length);
    for (const [at, byte] of changes) bytes[at] = byte;
    const outcome = await importFile(catalogue, bytes, {}).catch((error) => error);
    if (outcome instanceof Error) expect(outcome).toBeInstanceOf(UserError);
    else expect([...(outcome?.puzzles ?? [undefined])]).toHaveLength(1);
  });
  await fc.assert(survives, { numRuns: 400 });
});

it("a damaged list of several instances loses none without a word", async () => {
  const list = "3 4 5 3 4 3\n".repeat(9);
  const flips = fc.array(fc.tuple(fc.nat(10), fc.constantFrom(..." ,.-x9[]#")), { maxLength: 3 });
  const survives = fc.asyncProperty(flips, async (changes) => {
    const damaged = changes.reduce((text, [at, mark]) => text.with(at, mark), [...list]).join("");
    const { puzzles } = await importFile(catalogue, Buffer.from(`3 4 5 3 4 3\n${damaged}`), {});
    // A comma joins the damaged line to the next, and a # may leave nothing of it.
    expect([9, 10]).toContain([...puzzles].length);
  });
  await fc.assert(survives);
});
