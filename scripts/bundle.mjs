// Replaces the compiled entry points with bundles. Node takes about a millisecond to load a module,
// and a command would load many hundreds. The entry points share their chunks, so that a plug-in
// and the command line see the same classes.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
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

/** Stands in for string-width, which only lines up yargs' help. Its emoji take 15 ms just to parse. */
const COUNT_CHARACTERS = `export default (text) => [...text.replaceAll("\\n", "")].length;`;

const plainWidth = {
  name: "plain-width",
  setup(bundler) {
    bundler.onResolve({ filter: /^string-width$/ }, ({ path }) => ({ path, namespace: "plain" }));
    bundler.onLoad({ filter: /./, namespace: "plain" }, () => ({ contents: COUNT_CHARACTERS }));
  },
};

/** pdf.js loads a native canvas wherever it finds one. That takes 0.2 s, and we never have it render. */
const withoutCanvas = {
  name: "without-canvas",
  setup(bundler) {
    bundler.onLoad({ filter: /pdfjs-dist.*pdf\.mjs$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll('require("@napi-rs/canvas")', "undefined"),
    }));
  },
};

// A package that is installed with ours is loaded where npm put it, and any other is bundled. yaml and
// zod are both: they are many small files, and our types refer to them.
const { dependencies, optionalDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const installed = Object.keys({ ...dependencies, ...optionalDependencies });

const { metafile } = await build({
  entryPoints: ENTRIES.map((entry) => `src/${entry}.ts`),
  outdir: "dist",
  // As deep as io/package-path.js, which finds the package's root from its own place.
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  external: installed.filter((name) => name !== "yaml" && name !== "zod"),
  // Its build for Node calls `require`, which a module lacks.
  alias: { yaml: "./node_modules/yaml/browser/index.js" },
  plugins: [plainWidth, withoutCanvas],
  metafile: true,
});

function licenceOf(folder) {
  const file = readdirSync(folder).find((name) => /licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence to ship with its code.`);
  const { name } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  return `## ${name}\n\n${readFileSync(`${folder}/${file}`, "utf8").trim()}\n`;
}

const folders = Object.keys(metafile.inputs).flatMap(
  (file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [],
);
writeFileSync("dist/chunks/LICENCES.md", [...new Set(folders)].map(licenceOf).join("\n"));
