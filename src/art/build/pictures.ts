/** Run by the build: writes the bundled pictures and icons, and their licences, into dist/assets. */

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { icons as flat } from "@iconify-json/fluent-emoji-flat";
import { icons as highContrast } from "@iconify-json/fluent-emoji-high-contrast";
import { icons as material } from "@iconify-json/mdi";
import { packagePath } from "../../io/package-path.ts";
import type { Artwork, Outlines, Picture } from "../../kit/gallery.ts";
import { ICON_NAMES } from "../icon-names.ts";
import { PICTURE_NAMES } from "../picture-names.ts";
import { ICON_FILE, ICON_LICENCE_FILE } from "../pictures/icons.ts";
import { PICTURE_FOLDER, PICTURE_NOTICE_FILE } from "../pictures/load.ts";
import { artworkOf } from "./outlines.ts";

function inOneInk(body: string): Artwork<Outlines> {
  const artwork = artworkOf(body);
  return { ...artwork, layers: artwork.layers.map(({ outlines }) => outlines) };
}

function pictureOf(name: string, source: string): Picture {
  try {
    const line = inOneInk(highContrast.icons[source].body);
    return { name, line, coloured: artworkOf(flat.icons[source].body) };
  } catch (cause) {
    throw new Error(`The picture ${source} cannot be bundled`, { cause });
  }
}

/** The packages name their licence and its holder but lack its text, which is the same as ours. */
function notice(): string {
  const licence = readFileSync(packagePath("LICENSE"), "utf8");
  const terms = licence.slice(licence.indexOf("Permission is hereby granted"));
  return `Pictures from Fluent Emoji. Copyright (c) Microsoft Corporation.\n${terms.replace(/\s+/g, " ").trim()}\n`;
}

rmSync(PICTURE_FOLDER, { recursive: true, force: true });
mkdirSync(PICTURE_FOLDER);
for (const { name, source } of PICTURE_NAMES) {
  writeFileSync(`${PICTURE_FOLDER}/${name}.json`, JSON.stringify(pictureOf(name, source)));
}
writeFileSync(PICTURE_NOTICE_FILE, notice());

const icons = ICON_NAMES.map(({ name, source }) => [name, inOneInk(material.icons[source].body)]);
writeFileSync(ICON_FILE, JSON.stringify(Object.fromEntries(icons)));
copyFileSync(packagePath("src/art/build/apache-2.0.txt"), ICON_LICENCE_FILE);
