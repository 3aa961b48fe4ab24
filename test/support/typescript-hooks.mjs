// Only strips the types. tsx also names every closure as it is made, which slows the searches.

import { readFile } from "node:fs/promises";
import { transform } from "esbuild";

export async function load(url, context, nextLoad) {
  const file = new URL(url);
  if (!file.pathname.endsWith(".ts")) return nextLoad(url, context);
  const options = { loader: "ts", target: "node20", sourcefile: url, sourcemap: "inline" };
  const { code } = await transform(await readFile(file), { ...options, sourcesContent: false });
  return { format: "module", source: code, shortCircuit: true };
}
