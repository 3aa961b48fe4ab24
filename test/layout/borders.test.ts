import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { KINDS } from "../support/catalogue.ts";
import { ROOT } from "../support/cli.ts";
import { checkoutCopy } from "../support/copy.ts";

/** A place in `src/`, and a file that it may not import. */
const FORBIDDEN = [
  ["proof", "kit/random.ts"],
  ["proof/sat", "families/a/schema.ts"],
  ["kit", "io/files.ts"],
  ["io", "book/design.ts"],
  ["terminal", "run/job.ts"],
  ["words", "words/lists/load.ts"],
  ["words/lists", "families/a/schema.ts"],
  ["art", "io/files.ts"],
  ["art/masks", "job/plan.ts"],
  ["registry", "catalogue.ts"],
  ["ledger", "run/job.ts"],
  ["book/pages", "pdf/paint.ts"],
  ["book", "check.ts"],
  ["pdf/readback", "families/a/read/reader.ts"],
  ["job", "built-in.ts"],
  ["run/queue", "catalogue.ts"],
  ["run", "certify/verify.ts"],
  ["certify", "cli/main.ts"],
  ["edit", "built-in.ts"],
  ["edit/ui", "edit/editor.ts"],
  ["cli", "families/a/index.ts"],
  ["", "families/a/index.ts"],
  ["families/a", "families/b/index.ts"],
  ["families/a", "run/job.ts"],
  ["families/a/check", "families/a/make/generator.ts"],
  ["families/a/check", "families/a/model/grid.ts"],
  ["families/a/check", "kit/symmetry.ts"],
  ["families/a/read", "families/a/draw/page.ts"],
  ["families/a/read", "families/a/make/generator.ts"],
  ["families/a/read", "families/a/model/grid.ts"],
  ["families/a/make", "families/a/check/index.ts"],
  ["families/a/make/deep", "families/a/check/index.ts"],
  ["families/a/make", "proof/search.ts"],
  ["families/a/make", "families/b/schema.ts"],
  ["families/a/make/deep", "families/b/make/generator.ts"],
  ["families/a/make", "words/lists/load.ts"],
  ["families/a/draw", "families/a/read/reader.ts"],
  ["families/a/draw", "io/files.ts"],
  ["families/a/text", "families/a/schema.ts"],
  ["families/a/formats", "families/b/schema.ts"],
  ["families/a/commands", "run/job.ts"],
];

const importing = (file: string, target: string) =>
  `export * from "${relative(dirname(file), target).replace(/^(?!\.)/, "./")}";\n`;

const PLANTED = [
  ...FORBIDDEN.map(([folder, target], at) => {
    const file = join(folder, `planted-${at}.ts`);
    return [file, importing(file, target), "noRestrictedImports"];
  }),
  ["families/a/kinds.ts", 'export * from "./check/index.ts";\n', "noRestrictedImports"],
  ["families/a/schema.ts", 'export * from "./make/generator.ts";\n', "noRestrictedImports"],
  ["families/a/make/files.ts", 'export * from "node:fs";\n', "noNodejsModules"],
  ["families/a/check/clock.ts", "export const now = Date.now();\n", "noRestrictedGlobals"],
  ["families/a/make/dice.ts", "export const roll = Math.random();\n", "plugin"],
  ["proof/files.ts", 'export * from "node:fs";\n', "noNodejsModules"],
];

const { root } = checkoutCopy(["biome.json", ".ci", ".gitignore"]);

test("the linter refuses a breach of each border", () => {
  for (const [file, code] of PLANTED) {
    mkdirSync(dirname(join(root, "src", file)), { recursive: true });
    writeFileSync(join(root, "src", file), code);
  }
  const biome = join(ROOT, "node_modules/@biomejs/biome/bin/biome");
  const flags = ["lint", "--reporter=github", "--max-diagnostics=none", "src"];
  const { stdout } = spawnSync(process.execPath, [biome, ...flags], {
    cwd: root,
    encoding: "utf8",
  });
  const found = stdout.split("\n");
  const unnoticed = PLANTED.filter(
    ([file, , rule]) =>
      !found.some((line) => line.includes(`${rule},`) && line.includes(`src/${file},`)),
  );
  expect(unnoticed).toEqual([]);
});

test("outside the families, only the catalogue and its list of checkers name a kind or a family", () => {
  const names = KINDS.flatMap(({ name, family }) => [name, family]).join("|");
  const naming = new RegExp(`["'\`/](${names})["'\`/]`);
  const files = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts") && !file.startsWith("families"))
    .filter((file) => naming.test(readFileSync(join(ROOT, "src", file), "utf8")));
  expect(files.sort()).toEqual(["catalogue.ts", "checkers.ts"]);
});
