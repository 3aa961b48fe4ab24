/** Finding and reading the shapes that a config names. */

import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { resolve } from "node:path";
import { MEGABYTE, readUserFile } from "../../io/files.ts";
import { packagePath } from "../../io/package-path.ts";
import { guessAt, UserError } from "../../kit/errors.ts";
import type { Mask } from "../../kit/supplies.ts";
import { GROUP_NAMES, maskName, namesIn, pictureName } from "../picture-names.ts";
import { gallery } from "../pictures/gallery.ts";
import { cropped } from "../silhouette.ts";
import { readMask } from "./read.ts";

const MOST_MASK_BYTES = 32 * MEGABYTE;

interface Context {
  readonly folder: string;
}

/**
 * `source` is the name of a bundled shape, or a path from `folder`. With `invert:` before it, the
 * inside and the outside are swapped.
 */
export async function loadMask(source: string, context: Context): Promise<Mask> {
  return (await loadMaskWithNotes(source, context)).mask;
}

export async function loadMaskWithNotes(
  source: string,
  { folder }: Context,
): Promise<{ mask: Mask; notes: string[] }> {
  const names = (await readdir(packagePath("masks")))
    .map((file) => file.replace(/\.txt$/, ""))
    .sort();
  const typed = maskName(source);
  const name = typed.toLowerCase();
  const file = names.includes(name) ? packagePath(`masks/${name}.txt`) : resolve(folder, typed);
  if (!/[./\\]/.test(typed) && !existsSync(file)) {
    if (!pictureName(typed)) throw new UserError(unknownShape(typed, names));
    const drawn = Buffer.from(cropped(gallery.silhouette(typed).rows)?.rows.join("\n") ?? "");
    return { mask: (await readMask(drawn, typed !== source)).mask, notes: [] };
  }
  const { mask, doubt } = await readUserFile(file, MOST_MASK_BYTES, (bytes) =>
    readMask(bytes, typed !== source),
  );
  const remedy = `To invert it, and use the other part, name it as "invert:${typed}".`;
  return { mask, notes: doubt ? [`${typed}: ${doubt}. ${remedy}`] : [] };
}

function unknownShape(typed: string, plainShapes: readonly string[]): string {
  const known = [...plainShapes, ...namesIn("pictures"), ...GROUP_NAMES];
  const remedy = [
    guessAt(typed, known),
    "`puzzlepress pictures` lists the shapes and their groups.",
  ];
  return `"${typed}" is neither a file nor a bundled shape. ${remedy.join(" ").trim()}`;
}
