/** Copies the font files that designs use, with their licences, out of packages that hold dozens. */

import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { COPIED_FONTS, FONT_FAMILIES, fontFilesOf, installedFontFile } from "../fonts.ts";

rmSync(COPIED_FONTS, { recursive: true, force: true });
for (const family of FONT_FAMILIES.filter((name) => name !== "source-sans")) {
  const folder = join(COPIED_FONTS, family);
  mkdirSync(folder, { recursive: true });
  copyFileSync(installedFontFile(family, "LICENSE_FONT"), join(folder, "LICENSE"));
  for (const { cut, name } of fontFilesOf(family)) {
    copyFileSync(installedFontFile(family, `${cut}/${name}`), join(folder, name));
  }
}
