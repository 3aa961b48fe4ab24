// Replaces the compiled entry points with bundles. Node takes about a millisecond to load a module,
// and a command would load many hundreds. The entry points share their chunks, so that a plug-in
// and the command line see the same classes.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { build } from "esbuild";

const ENTRIES = [
  "cli/main",
  "thread",
  "print-thread",
  "index",
  "kit/index",
  "check",
  "testing/index",
];

/** These are plain JavaScript in many small files. The others are loaded where npm put them. */
const INLINED = [
  "csv-parse",
  "entities",
  "import-meta-resolve",
  "jsbarcode",
  "numfmt",
  "p-limit",
  "pure-rand",
  "yaml",
  "yargs",
  "zod",
];

/** yargs measures its help in every run. ASCII is as wide as it is long, and needs no Unicode tables. */
const LAZY_WIDTH = `export default (text) =>
  /^[ -~\\n]*$/.test(text) ? text.replaceAll("\\n", "").length : require("string-width").default(text);`;

const lazyWidth = {
  name: "lazy-width",
  setup(bundler) {
    bundler.onResolve(
      { filter: /^string-width$/, namespace: "file" },
      ({ resolveDir, importer }) => ({
        path: relative(".", importer),
        namespace: "lazy-width",
        pluginData: resolveDir,
      }),
    );
    bundler.onLoad({ filter: /./, namespace: "lazy-width" }, ({ pluginData }) => ({
      contents: LAZY_WIDTH,
      resolveDir: pluginData,
    }));
  },
};

const { dependencies, optionalDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const packages = Object.keys({ ...dependencies, ...optionalDependencies });

const { metafile } = await build({
  entryPoints: ENTRIES.map((entry) => `src/${entry}.ts`),
  outdir: "dist",
  // As deep as io/package-path.js, which finds the package's root from its own place.
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  external: packages.filter((name) => !INLINED.includes(name)),
  // Its build for Node calls `require`, which a module lacks.
  alias: { yaml: "./node_modules/yaml/browser/index.js" },
  plugins: [lazyWidth],
  metafile: true,
});

function licenceOf(folder) {
  const file = readdirSync(folder).find((name) => /licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence to ship with its code.`);
  const { name } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  return `## ${name}\n\n${readFileSync(`${folder}/${file}`, "utf8").trim()}\n`;
}

const folders = Object.keys(metafile.inputs).flatMap(
  (file) => /^(?!lazy-width:).*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [],
);
writeFileSync("dist/chunks/LICENCES.md", [...new Set(folders)].map(licenceOf).join("\n"));
