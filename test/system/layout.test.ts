import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { KINDS } from "../support/catalogue.ts";
import { checkoutCopy } from "../support/copy.ts";

const PARTS = ["src", "dist", "scripts", "masks", "wordlists", "tsconfig.json"];

function changed() {
  const copy = checkoutCopy([...PARTS, "package.json", "package-lock.json"]);
  const node = (...args: string[]) =>
    spawnSync(process.execPath, args, { cwd: copy.root, encoding: "utf8" });
  const build = () => {
    for (const command of ["scripts/build.mjs", "node_modules/typescript/bin/tsc --noEmit"]) {
      const { status, stdout, stderr } = node(...command.split(" "));
      expect(status, stdout + stderr).toBe(0);
    }
  };
  return { ...copy, build, run: (line: string) => node("dist/cli/main.js", ...line.split(" ")) };
}

for (const [gone, kept] of [
  [["life", "maze"], "tetris-clear"],
  [["crossword", "tetris"], "maze"],
] as const) {
  const { root, edit, build, run } = changed();
  test(`without the folders and lines of ${gone.join(" and ")}, the rest builds and runs`, () => {
    for (const family of gone) {
      rmSync(join(root, "src/families", family), { recursive: true });
      edit("src/catalogue.ts", (list) => list.replace(new RegExp(`.*/${family}/.*\n`), ""));
    }
    build();
    expect(run(`make ${kept} --count 2 --out book`).status).toBe(0);
    expect(run("verify book/home.pdf").stdout.match(/^verified/gm)).toHaveLength(2);
    const lost = KINDS.find(({ family }) => family === gone[0]);
    expect(run(`make ${lost?.name}`).stderr).toContain("is not a kind of puzzle");
  });
}

const { root, edit, build, run } = changed();
test("a further language needs no change but its name, and falls back to English with a note", () => {
  edit("src/kit/language.ts", (code) => code.replace('"en",', '"en", "eo",'));
  build();
  const sections = KINDS.filter(({ generator }) => generator).map(({ name }) => ({
    kind: name,
    count: 1,
    // It takes the lexicon of the book's language, and the new one has none.
    ...(name === "arrowword" && { words: "english", width: 7, height: 8 }),
  }));
  const config = {
    language: "eo",
    seed: "s",
    sections,
    editions: [{ hints: true, answers: "none" }],
  };
  writeFileSync(join(root, "book.json"), JSON.stringify(config));
  const { status, stderr } = run("run book.json --out book");
  expect(status, stderr).toBe(0);
  expect(stderr).toMatch(/The book text lacks \d+ phrases in "eo". English is printed instead./);
  expect(stderr).toMatch(/The maze text lacks/);
});
