/** The bundled pictures, as the build has written them. */

import { readFileSync } from "node:fs";
import { packagePath } from "../../io/package-path.ts";
import { PICTURE_CREDIT, type Picture } from "../../kit/gallery.ts";
import { requirePicture } from "../picture-names.ts";

export const PICTURE_FOLDER = packagePath("dist/assets/pictures");
export const PICTURE_NOTICE_FILE = packagePath(`dist/assets/${PICTURE_CREDIT}-notice.txt`);

const loaded = new Map<string, Picture>();

/** The same name gives the same object. */
export function loadPicture(typed: string): Picture {
  const name = requirePicture(typed);
  const picture: Picture =
    loaded.get(name) ?? JSON.parse(readFileSync(`${PICTURE_FOLDER}/${name}.json`, "utf8"));
  loaded.set(name, picture);
  return picture;
}

/** What the licence asks of a book that prints any of the pictures. */
export function pictureNotice(): string {
  return readFileSync(PICTURE_NOTICE_FILE, "utf8");
}
