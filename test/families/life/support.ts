import { identifyPattern } from "../../../src/families/life/discovery/identify.ts";
import { lehmerFractions, soup } from "../../../src/families/life/engine/soup.ts";
import { readPattern } from "../../../src/families/life/formats/read.ts";
import { cellsOf, gridOf, LIFE } from "../../../src/families/life/model/pattern.ts";
import { loadKernel } from "../../../src/io/kernel.ts";

export const kernel = loadKernel("life");

export const GLIDER = [".o.", "..o", "ooo"];

export function read(text: string | Uint8Array) {
  return readPattern(typeof text === "string" ? Buffer.from(text) : text);
}

export function rowsIn(text: string | Uint8Array) {
  return gridOf(read(text).cells);
}

export function identify(pattern: string | string[], generations?: number) {
  const given =
    typeof pattern === "string" ? read(pattern) : { rule: LIFE, cells: cellsOf(pattern) };
  return identifyPattern(given, kernel, generations);
}

export function referenceSoup(edges: "dead" | "torus") {
  const fraction = lehmerFractions(1);
  const cells = soup({ x: 50, y: 37, width: 700, height: 525 }, "none", () => fraction() <= 0.25);
  return { rule: LIFE, cells, bounds: { width: 800, height: 600, edges } };
}

/** One object in so many, in Catagolue's census of 16x16 soups. */
export const CENSUS_SHARES = { block: 3.2, blinker: 3.5, beehive: 6.1, glider: 11 };
