import { writeFileSync } from "node:fs";
import { toPng } from "../../src/io/png.ts";
import type { Drawing } from "../../src/kit/drawing.ts";

/** Saves a drawing as a picture, to look at while working on it. */
export async function savePng(drawing: Drawing, file: string, dpi = 110) {
  writeFileSync(file, await toPng(drawing, { dpi, margin: 12 }));
}
