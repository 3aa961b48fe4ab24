/** The `## Design` section of an .xd file: rules like those of CSS, then a grid of their letters. */

import { UserError } from "../../../kit/errors.ts";
import type { Cells, Look } from "./clued-grid.ts";

const PROPERTY = /([\w-]{1,40})\s*:\s*([^;]*)/g;
/** It may hold any sign, and is only ever the address of a picture. */
const QUOTED = /'[^']*'|"[^"]*"/g;

export function readDesign(
  lines: readonly string[],
  answers: Cells,
  notes: Set<string>,
): (x: number, y: number) => Look {
  const parts = lines
    .join("\n")
    .replace(/<\/?style>/gi, "")
    .replace(QUOTED, "")
    .split("}");
  const grid = (parts.pop() ?? "")
    .split("\n")
    .flatMap((row) => (row.trim() ? [[...row.trim()]] : []));
  const isShaped =
    grid.length === answers.length && grid.every((row) => row.length === answers[0].length);
  if (grid.length > 0 && !isShaped) {
    throw new UserError("its design is not the size of its grid. Give it a sign for every cell.");
  }
  const looks = new Map<string, Look>();
  for (const [selectors, body = ""] of parts.map((rule) => rule.split("{"))) {
    for (const letter of selectors.split(",").map((selector) => selector.trim())) {
      let look = looks.get(letter) ?? {};
      for (const [, name, value] of body.toLowerCase().matchAll(PROPERTY)) {
        look = withProperty(look, name, value.trim(), notes);
      }
      looks.set(letter, look);
    }
  }
  return (x, y) => looks.get(grid[y]?.[x]) ?? {};
}

function withProperty(look: Look, name: string, value: string, notes: Set<string>): Look {
  const side = /^bar-(top|left|right|bottom)$/.exec(name)?.[1][0].toUpperCase();
  if (side) return value === "true" ? { ...look, bars: (look.bars ?? "") + side } : look;
  if (name === "background" && value === "circle") return { ...look, isCircled: true };
  if (/^background(?:-light|-dark|-colou?r)?$/.test(name)) return { ...look, isShaded: true };
  notes.add("of its design, only circles, shading and bars were kept.");
  return look;
}

/** `undefined` where every cell is plain. */
export function writeDesign(looks: readonly (readonly Look[])[]): string | undefined {
  const letters = new Map<string, string>();
  const grid = looks.map((row) =>
    row.map(({ isCircled, isShaded, bars = "" }) => {
      const rule = [
        isShaded && (isCircled ? "background-light: #C0C0C0" : "background: shaded"),
        isCircled && "background: circle",
        bars.includes("T") && "bar-top: true",
        bars.includes("L") && "bar-left: true",
      ]
        .filter(Boolean)
        .join("; ");
      if (rule && !letters.has(rule)) letters.set(rule, String.fromCharCode(65 + letters.size));
      return letters.get(rule) ?? ".";
    }),
  );
  if (letters.size === 0) return undefined;
  const rules = [...letters].map(([rule, letter]) => `${letter} { ${rule} }`);
  return ["<style>", ...rules, "</style>", "", ...grid.map((row) => row.join(""))].join("\n");
}
