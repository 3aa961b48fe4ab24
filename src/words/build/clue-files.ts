/** Reads the clues in `wordlists/`, whose README describes their lines. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { packagePath } from "../../io/package-path.ts";

export type Region = "us" | "gb";

export interface WrittenClue {
  readonly text: string;
  /** Set where only solvers there would get it. */
  readonly region?: Region;
}

export interface WrittenEntry {
  /** As in prose: `oar`, `Oslo`, `ice cream`. */
  readonly answer: string;
  readonly region?: Region;
  /** What an editor tolerates but does not want, such as an abbreviation. */
  readonly isFiller: boolean;
  readonly levels: readonly (readonly WrittenClue[])[];
}

const LINE = /^(?<answer>[^[\]]+?)(?: \[(?<tags>(?:(?:us|gb|fill)[ ,]*)+)\])? - (?<clues>[^\t]+)$/;
const MOST_LEVELS = 3;

export function readClueFolder(name: string): WrittenEntry[] {
  const folder = packagePath(`wordlists/${name}`);
  const files = existsSync(folder) ? readdirSync(folder).sort() : [];
  return files.flatMap((file) =>
    parseClues(readFileSync(`${folder}/${file}`, "utf8"), `wordlists/${name}/${file}`),
  );
}

export function parseClues(text: string, file: string): WrittenEntry[] {
  return text.split("\n").flatMap((line, at) => {
    if (/^\s*(?:#|$)/.test(line)) return [];
    const { answer, tags = "", clues } = LINE.exec(line.trim().normalize("NFC"))?.groups ?? {};
    const levels = clues?.split("|").map(cluesIn);
    if (!levels || levels.length > MOST_LEVELS) {
      const form = "answer [tags] - plain / plain | less direct | wordplay";
      throw new Error(`${file}:${at + 1}: write "${form}", with us, gb or fill as tags.`);
    }
    return { answer, region: regionIn(tags), isFiller: tags.includes("fill"), levels };
  });
}

function cluesIn(level: string): WrittenClue[] {
  return level.split(" / ").flatMap((written) => {
    const [text, mark = ""] = written.trim().split(/\s*(?=\{(?:us|gb)\}$)/);
    return text === "" ? [] : { text, region: regionIn(mark) };
  });
}

function regionIn(marks: string): Region | undefined {
  return (["us", "gb"] as const).find((region) => marks.includes(region));
}
