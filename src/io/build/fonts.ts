/** Copies the font files that designs use, with their licences, out of packages that hold dozens. */

import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { COPIED_FONTS, FONT_FAMILIES, fontFilesOf, packageOf } from "../fonts.ts";

const { resolve } = createRequire(import.meta.url);

rmSync(COPIED_FONTS, { recursive: true, force: true });
for (const family of FONT_FAMILIES) {
  const folder = join(COPIED_FONTS, family);
  mkdirSync(folder, { recursive: true });
  copyFileSync(resolve(`${packageOf(family)}/LICENSE_FONT`), join(folder, "LICENSE"));
  for (const { cut, name } of fontFilesOf(family)) {
    copyFileSync(resolve(`${packageOf(family)}/${cut}/${name}`), join(folder, name));
  }
}
