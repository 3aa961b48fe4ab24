import { readdirSync, readFileSync } from "node:fs";

const CHUNKS = new URL("../../dist/chunks/", import.meta.url);

/** A class as the built command line and library use it, so that a test can intercept its methods. */
export async function bundled(name) {
  const chunk = readdirSync(CHUNKS)
    .map((file) => new URL(file, CHUNKS))
    .find((file) => readFileSync(file).includes(`var ${name} = class `));
  return (await import(chunk))[name];
}
