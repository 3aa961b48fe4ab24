import { expect, test } from "vitest";

import { formats } from "../../../src/families/life/formats/index.ts";
import { SURENESS } from "../../../src/kit/formats.ts";
import { GLIDER, rowsIn } from "./support.ts";

const { importers: [importer] = [], exporters = [] } = formats;
const file = (text: string, claim?: string) => ({
  bytes: Buffer.from(text),
  text: () => text,
  claim,
});
const puzzle = { edges: "dead", next: ["..", ".."], givens: ["?o", "??"] } as const;

test.each([
  ["x = 3, y = 1\n3o!", SURENESS.declared],
  ["#Life 1.06\n0 0\n", SURENESS.declared],
  ["1 2\n3 4\n", SURENESS.remote],
  ["Dear editor", undefined],
])("only a header makes it sure that %j is a Life file", (text, sureness) => {
  expect(importer.recognise(file(text))).toBe(sureness);
});

test("the importer reads the claim itself", async () => {
  const imported = await importer.read(file("3o!", "oscillator 3"));
  expect(imported?.puzzles).toMatchObject([{ record: { puzzle: { period: 3 } } }]);
});

test.each(exporters)(
  "$format holds a solution's board, and refuses where there is none",
  async ({ write }) => {
    const record = {
      kind: "life-still",
      puzzle: { rows: GLIDER },
      solution: { rows: GLIDER },
    } as const;
    expect(rowsIn(await write(record))).toEqual(GLIDER);
    expect(() => write({ kind: "life-reverse", puzzle })).toThrow(/no board to write/);
  },
);
