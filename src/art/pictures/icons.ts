/** The bundled icons, as the build has written them. */

import { readFileSync } from "node:fs";
import { packagePath } from "../../io/package-path.ts";
import { UserError } from "../../kit/errors.ts";
import { type Artwork, ICON_CREDIT, type Outlines } from "../../kit/gallery.ts";
import type { Mask } from "../../kit/supplies.ts";
import { ICON_NAMES } from "../icon-names.ts";
import { inkOf } from "../picture-masks.ts";

export const ICON_FILE = packagePath("dist/assets/icons.json");
export const ICON_LICENCE_FILE = packagePath(`dist/assets/${ICON_CREDIT}-licence.txt`);

export const ICON_NOTICE =
  "Pictures adapted from Material Design Icons, by Pictogrammers, under the Apache License, Version 2.0: www.apache.org/licenses/LICENSE-2.0\n";

let artworks: Map<string, Artwork<Outlines>> | undefined;
const masks = new Map<string, Mask>();

/** The same name gives the same object. */
export function loadIcon(name: string): Mask {
  artworks ??= new Map(Object.entries(JSON.parse(readFileSync(ICON_FILE, "utf8"))));
  const artwork = artworks.get(name);
  if (!artwork) throw new UserError(`"${name}" is not a bundled icon.`);
  const mask = masks.get(name) ?? inkOf(artwork);
  masks.set(name, mask);
  return mask;
}

export function isIcon(name: string): boolean {
  return ICON_NAMES.some((icon) => icon.name === name);
}
