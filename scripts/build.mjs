// Installs and builds whatever is out of date, and nothing else. It runs before any dependency
// exists, so it is plain JavaScript and uses only Node.

import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const STAMPS = "dist/.stamps";
const CODE = ["src", "tsconfig.json", "scripts/bundle.mjs"];
const KERNELS = readdirSync("src/families")
  .map((family) => `src/families/${family}/kernel`)
  .filter((folder) => existsSync(folder));

const COMPILE = {
  name: "code",
  inputs: CODE,
  before: removeCompiledCode,
  // Checking types is most of the compiler's work, and `npm run typecheck` does that.
  command: ["node_modules/typescript/bin/tsc", "--noCheck", "--singleThreaded"],
};

/** These run side by side once the code is compiled, the slowest first. */
const STEPS = [
  {
    name: "WordNet clues",
    inputs: ["src/words", "wordlists/screen"],
    command: ["dist/words/build/wordnet/list.js"],
  },
  { name: "kernels", inputs: KERNELS, command: ["scripts/kernels.mjs", ...KERNELS] },
  {
    name: "lexicon",
    inputs: ["src/words", "wordlists"],
    command: ["dist/words/build/lexicon.js"],
  },
  { name: "bundle", inputs: CODE, command: ["scripts/bundle.mjs"] },
  {
    name: "pictures",
    inputs: [
      "src/art/build",
      "src/art/curves.ts",
      "src/art/picture-names.ts",
      "src/art/icon-names.ts",
    ],
    command: ["dist/art/build/pictures.js"],
  },
  { name: "editor", inputs: ["src/edit/ui"], command: ["scripts/editor.mjs"] },
  { name: "fonts", inputs: ["src/io/fonts.ts"], command: ["dist/io/build/fonts.js"] },
];

async function run(program, args, options) {
  // Standard output is left to the command that follows the build.
  const [status] = await once(
    spawn(program, args, { stdio: ["ignore", 2, 2], ...options }),
    "exit",
  );
  return status === 0;
}

/** Says whether the step's output is up to date now. */
async function take({ name, inputs, before, command }) {
  const stamp = join(STAMPS, name);
  const current = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === current) return true;
  console.error(`Building the ${name}...`);
  rmSync(stamp, { force: true });
  before?.();
  if (!(await run(process.execPath, command))) return false;
  writeFileSync(stamp, current);
  return true;
}

function isInstalled() {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  return Object.entries(packages).every(([folder, { version, optional }]) => {
    if (folder === "" || optional) return true;
    const manifest = join(folder, "package.json");
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).version === version;
  });
}

function fingerprint(paths) {
  const hash = createHash("sha256");
  const add = (path) => {
    if (!existsSync(path)) return;
    if (!statSync(path).isDirectory()) hash.update(path).update(readFileSync(path));
    else for (const name of readdirSync(path).sort()) add(join(path, name));
  };
  for (const path of [...paths, "package-lock.json"]) add(path);
  return hash.digest("hex");
}

/**
 * A bundler follows every import of a family, lazy or not, and some lead to Node's modules. So the
 * checkers have a list of their own, which follows the catalogue.
 */
function listCheckers() {
  const folders = readFileSync("src/catalogue.ts", "utf8").matchAll(
    /^export .*"(.+)\/index\.ts";/gm,
  );
  const list = [
    "// The build writes this file from catalogue.ts. It holds the checkers alone, for any platform.\n",
    ...Array.from(folders, ([, folder]) => `export * from "${folder}/check/index.ts";`),
    "",
  ].join("\n");
  if (readFileSync("src/checkers.ts", "utf8") !== list) writeFileSync("src/checkers.ts", list);
}

/** The compiler leaves the output of deleted sources behind. */
function removeCompiledCode() {
  rmSync(join(STAMPS, "bundle"), { force: true });
  for (const name of readdirSync("dist")) {
    if (name !== "assets" && name !== ".stamps") rmSync(join("dist", name), { recursive: true });
  }
}

// During `prepare`, npm has just installed. A linked folder belongs to another checkout.
const mayInstall =
  process.env.npm_lifecycle_event !== "prepare" &&
  !lstatSync("node_modules", { throwIfNoEntry: false })?.isSymbolicLink();
if (mayInstall && !isInstalled()) {
  console.error("Installing dependencies...");
  // npm is a batch file on Windows, which only a shell can start.
  if (!(await run("npm ci --include=dev", [], { shell: true }))) process.exit(1);
}

listCheckers();
mkdirSync(STAMPS, { recursive: true });
mkdirSync("dist/assets", { recursive: true });
if (!(await take(COMPILE))) process.exit(1);
const waiting = [...STEPS];
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    while (waiting.length > 0) if (!(await take(waiting.shift()))) process.exitCode = 1;
  }),
);
