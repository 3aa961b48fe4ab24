import { expect, test } from "vitest";
import { generateRecords } from "../../../src/index.ts";

test("life-forward goes on with random boards where a picture has no new ancestor", async () => {
  const sections = [{ kind: "life-forward", grade: "easy", count: 90 }];
  const shown: unknown[] = [];
  for await (const { puzzle } of generateRecords({ seed: "long", sections }))
    shown.push(puzzle.shows);
  expect(shown).toHaveLength(90);
  expect(shown.slice(0, 20)).not.toContain(undefined);
  expect(shown).toContain(undefined);
});
