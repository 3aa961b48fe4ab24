import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generateRecords, runJob } from "../../src/index.ts";
import { scratch } from "../support/cli.ts";
import { mazes, records } from "./jobs.ts";

async function all(...request: Parameters<typeof generateRecords>) {
  const made = [];
  for await (const record of generateRecords(...request)) made.push(record);
  return made;
}

test("records made in memory are those that a job writes, and leave no file", async () => {
  const folder = scratch({ "block.txt": "#######.\n".repeat(8) });
  const sections = [
    mazes(30, { width: 3, height: 3 }),
    mazes(2, { mask: "block.txt", title: "Shaped" }),
    { kind: "life-still", count: 2, grade: "easy..medium" },
  ];
  const made = await all({ sections }, { seed: "s", folder });
  expect(readdirSync(folder)).toEqual(["block.txt"]);
  await runJob({ sections }, { seed: "s", folder, out: join(folder, "out"), pdf: false });
  expect(made).toEqual(records(join(folder, "out")));
});

test.each([
  [
    { sections: [mazes(100, { width: 2, height: 2 })] },
    /^sections\[0\]: it made \d of 100.*run out/,
  ],
  [{ series: "s", sections: [mazes(1)] }, /^series: a series needs its ledger/],
])("what cannot be made in memory is an error that says why (%#)", async (config, message) => {
  await expect(all(config)).rejects.toThrow(message);
});

test("a signal stops it", async () => {
  const signal = AbortSignal.abort();
  await expect(all({ sections: [mazes(5)] }, { signal })).rejects.toThrow(/aborted/);
});
