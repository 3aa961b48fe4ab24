// Bundles yargs into the module that imports it, with the licences of all that goes in. As published,
// its fifty files and their Unicode tables take twice as long to load as Node itself.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { build } from "esbuild";

/** Plain ASCII is as wide as it is long, so the tables are loaded only for other text. */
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

function licenceOf(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence file, and so cannot be bundled.`);
  return `/*! ${folder.split("node_modules/").at(-1)}\n${readFileSync(join(folder, file), "utf8")}*/\n`;
}

const { outputFiles, metafile } = await build({
  entryPoints: ["src/cli/yargs.ts"],
  bundle: true,
  minify: true,
  platform: "node",
  format: "esm",
  plugins: [lazyWidth],
  metafile: true,
  write: false,
});
const folders = Object.keys(metafile.inputs).flatMap(
  (file) => /^(?!lazy-width:).*node_modules\/[^/]+/.exec(file) ?? [],
);
const licences = new Set([...new Set(folders)].map(licenceOf));
writeFileSync("dist/cli/yargs.js", [outputFiles[0].text, ...licences].join(""));
