/** Run by the build: writes the bundled pictures and their notice into dist/assets. */

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { icons as flat } from "@iconify-json/fluent-emoji-flat";
import { icons as highContrast } from "@iconify-json/fluent-emoji-high-contrast";
import { packagePath } from "../../io/package-path.ts";
import type { Picture } from "../../kit/gallery.ts";
import { PICTURE_NAMES } from "../picture-names.ts";
import { PICTURE_FOLDER, PICTURE_NOTICE_FILE } from "../pictures/load.ts";
import { artworkOf } from "./outlines.ts";

function pictureOf(name: string, source: string): Picture {
  try {
    const line = artworkOf(highContrast.icons[source].body);
    const layers = line.layers.map(({ outlines }) => outlines);
    return { name, line: { ...line, layers }, coloured: artworkOf(flat.icons[source].body) };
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
