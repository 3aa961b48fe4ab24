import { join } from "node:path";
import { expect, test } from "vitest";
import { runJob } from "../../src/index.ts";
import { scratch } from "../support/cli.ts";

const POSTCARD = { profile: "home", trim: "105x148mm" };

function run(sections: object[], edition: object, files: Record<string, string> = {}) {
  const folder = scratch(files);
  const editions = [{ largePrint: true, readBack: false, frontMatter: false, ...edition }];
  const config = { seed: "s", opener: "none", sections, editions };
  return runJob(config, { folder, out: join(folder, "out"), workers: 1 });
}

test.each([
  [{ kind: "crossword" }, { profile: "booklet" }],
  [{ kind: "life-reverse" }, POSTCARD],
  [
    { kind: "tetris-partition", grade: "hard" },
    { profile: "home", trim: "4.25x6.875" },
  ],
])("a default size of %j is printed in large print: %j", async (section, edition) => {
  expect(await run([{ ...section, count: 1 }], edition)).toMatchObject({
    status: "passed",
    problems: [],
  });
});

test("a library of long clues gives fewer words to a puzzle", async () => {
  const words = [..."bcdfghjklmn"].flatMap((first) =>
    [..."bcdfghjklm"].map((last) => `${first}eat${last}`),
  );
  const list = words.map((word, at) => `${word};${"On and on it goes. ".repeat(9)}${at}`);
  const section = { kind: "crossword", words: "w.txt", count: 1, effort: 1 };
  const report = await run([section], { profile: "booklet" }, { "w.txt": list.join("\n") });
  expect(report).toMatchObject({ status: "passed", problems: [] });
});

test("a crossword that overflows its pages is drawn again, but not for ever", async () => {
  const list = ["star", "rose", "nest"].map(
    (word) => `${word};${`On it goes ${word}. `.repeat(40)}`,
  );
  const section = { kind: "crossword", words: "w.txt", count: 1, effort: 1 };
  const report = await run([section], POSTCARD, { "w.txt": list.join("\n") });
  expect(report).toMatchObject({ status: "refused", made: 1 });
  expect(report.sections[0].dropped).toMatchObject({ "too large for the page": 5 });
});
