/** Finding and reading the shapes that a config names. */

import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { resolve } from "node:path";
import { MEGABYTE, readUserFile } from "../../io/files.ts";
import { packagePath } from "../../io/package-path.ts";
import { decodeText } from "../../io/text.ts";
import { didYouMean, UserError } from "../../kit/errors.ts";
import type { Mask } from "../../kit/supplies.ts";
import { isPng, parsePngMask } from "./png.ts";
import { parseTextMask } from "./text.ts";

const MOST_MASK_BYTES = 32 * MEGABYTE;

/** How JPEG, GIF, WebP, BMP, PDF and SVG files begin. */
const OTHER_PICTURE = /^(?:\xff\xd8\xff|GIF8|RIFF|BM.{4}\0|%PDF|\s*<(?:\?xml|svg))/s;

function parseMask(bytes: Buffer): Mask {
  if (isPng(bytes)) return parsePngMask(bytes);
  if (OTHER_PICTURE.test(bytes.toString("latin1", 0, 64))) {
    throw new UserError("a mask must be a PNG or a text file. Save this picture as PNG.");
  }
  return parseTextMask(decodeText(bytes));
}

/** `source` is the name of a bundled shape, or a path from `folder`. */
export async function loadMask(source: string, { folder }: { folder: string }): Promise<Mask> {
  const names = (await readdir(packagePath("masks")))
    .map((file) => file.replace(/\.txt$/, ""))
    .sort();
  const name = source.toLowerCase();
  const file = names.includes(name) ? packagePath(`masks/${name}.txt`) : resolve(folder, source);
  if (!/[./\\]/.test(source) && !existsSync(file)) {
    throw new UserError(
      `"${source}" is neither a file nor a bundled shape. ${didYouMean(source, names)}`,
    );
  }
  return readUserFile(file, MOST_MASK_BYTES, parseMask);
}
