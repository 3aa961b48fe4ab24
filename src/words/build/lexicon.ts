/** Run by the build: writes the lexicons and the notices of their sources into dist/assets. */

import { writeFile } from "node:fs/promises";
import { packagePath } from "../../io/package-path.ts";
import {
  formatLexicon,
  type LexiconFile,
  type LexiconLine,
  lexiconPath,
  noticeFile,
} from "../lists/lexicon-file.ts";
import { offensivePath } from "../lists/offensive.ts";
import { readClueFolder } from "./clue-files.ts";
import { cluedLines, englishLines } from "./english.ts";
import { germanLines } from "./german.ts";
import { distinct } from "./lines.ts";
import { offensiveFile, SCREENED } from "./offensive.ts";
import { readSpellings } from "./regions.ts";
import { englishScreen, germanScreen } from "./screen.ts";
import { scowlNotice, scowlTerms } from "./sources.ts";

function write(file: LexiconFile, lines: readonly LexiconLine[]): Promise<void> {
  return writeFile(lexiconPath(file), formatLexicon(lines));
}

const [english, children] = ["clues", "clues-children"].map(readClueFolder);
const screen = englishScreen();
for (const spelling of Object.values(readSpellings())) {
  const { region } = spelling;
  await write(`english-${region}`, englishLines(english, spelling, screen));
  await write(`children-${region}`, distinct(cluedLines(children, spelling, screen), "en"));
}
// The themes stand behind the lexicon, which has the last word where both clue an answer.
const german = ["clues-de", "de"].flatMap(readClueFolder);
await write("german", germanLines(german, germanScreen()));

for (const language of SCREENED) await writeFile(offensivePath(language), offensiveFile(language));

await writeFile(noticeFile("scowl"), scowlNotice());
await writeFile(packagePath("dist/assets/scowl-terms.txt"), scowlTerms());
