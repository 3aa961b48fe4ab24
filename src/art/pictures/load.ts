/** The bundled pictures, as the build has written them. */

import { readFileSync } from "node:fs";
import { packagePath } from "../../io/package-path.ts";
import { didYouMean, UserError } from "../../kit/errors.ts";
import { PICTURE_CREDIT, type Picture } from "../../kit/gallery.ts";
import { PICTURE_NAMES, pictureName } from "../picture-names.ts";

export const PICTURE_FOLDER = packagePath("dist/assets/pictures");
export const PICTURE_NOTICE_FILE = packagePath(`dist/assets/${PICTURE_CREDIT}-notice.txt`);

const loaded = new Map<string, Picture>();

/** Why `typed` names no picture, and what to do. */
function unknownPicture(typed: string): string {
  const names = PICTURE_NAMES.map(({ name }) => name);
  const guess = didYouMean(typed, names).match(/^Did you mean .*/)?.[0];
  return `"${typed}" is not a bundled picture. ${guess ? `${guess} ` : ""}\`puzzlepress pictures\` lists them.`;
}

/** The same name gives the same object. */
export function loadPicture(typed: string): Picture {
  const name = pictureName(typed);
  if (name === undefined) throw new UserError(unknownPicture(typed));
  const picture: Picture =
    loaded.get(name) ?? JSON.parse(readFileSync(`${PICTURE_FOLDER}/${name}.json`, "utf8"));
  loaded.set(name, picture);
  return picture;
}

/** What the licence asks of a book that prints any of the pictures. */
export function pictureNotice(): string {
  return readFileSync(PICTURE_NOTICE_FILE, "utf8");
}
