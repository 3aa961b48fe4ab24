// Bundles the editor's page, with the licence of the library that goes into it.

import { readFileSync } from "node:fs";
import { build } from "esbuild";

await build({
  entryPoints: ["main.tsx", "style.css", "index.html"].map((name) => `src/edit/ui/${name}`),
  outdir: "dist/assets/editor",
  bundle: true,
  minify: true,
  format: "esm",
  loader: { ".html": "copy" },
  external: ["*.ttf"],
  banner: { js: `/*! Preact\n${readFileSync("node_modules/preact/LICENSE", "utf8")}*/` },
});
