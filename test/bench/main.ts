// `npm run bench [-- NAME...]` runs every `NAME.bench.ts` here, or those named. Each exports
// `measure`, an async generator of figures.

import { readdirSync } from "node:fs";
import type { Figure } from "./figures.ts";

// Node reads extra certificates at every start, which is no part of what is measured.
delete process.env.NODE_EXTRA_CA_CERTS;

const suites = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(".bench.ts"))
  .map((file) => file.replace(".bench.ts", ""));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : suites;

function judge({ value, atLeast, atMost }: Figure) {
  if (atLeast !== undefined) return `≥ ${atLeast}${value >= atLeast ? "" : " **missed**"}`;
  if (atMost !== undefined) return `≤ ${atMost}${value <= atMost ? "" : " **missed**"}`;
  return "";
}

for (const suite of wanted) {
  if (!suites.includes(suite)) throw new Error(`No suite "${suite}". Choose from: ${suites}.`);
  const { measure } = await import(`./${suite}.bench.ts`);
  console.log(`\n## ${suite}\n\n| Figure | Measured | Target |\n|---|---|---|`);
  for await (const figure of measure() as AsyncIterable<Figure>) {
    const value = figure.value.toLocaleString("en", { maximumSignificantDigits: 3 });
    console.log(`| ${figure.name} | ${`${value} ${figure.unit}`.trim()} | ${judge(figure)} |`);
  }
}
