/** Run by the build: writes the `english` list and the notices of its sources into dist/assets. */

import { writeFile } from "node:fs/promises";
import { packagePath } from "../../io/package-path.ts";
import { formatLexicon, LEXICON_FILE, noticeFile } from "../lists/lexicon-file.ts";
import { englishEntries } from "./english.ts";
import { scowlNotice, scowlTerms, wordNetNotice } from "./sources.ts";

await writeFile(LEXICON_FILE, formatLexicon(await englishEntries()));
await writeFile(noticeFile("scowl"), scowlNotice());
await writeFile(noticeFile("wordnet"), wordNetNotice());
await writeFile(packagePath("dist/assets/scowl-terms.txt"), scowlTerms());
