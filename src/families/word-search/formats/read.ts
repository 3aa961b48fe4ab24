/** A word search as people type it or save it from a spreadsheet: perhaps a title, a grid, and the words. */

import { UserError } from "../../../kit/errors.ts";
import { type HandedIn, type Imported, SURENESS, type Sureness } from "../../../kit/formats.ts";
import { wordKey } from "../../../words/letters.ts";
import { sheetText } from "../../../words/lists/sheet-table.ts";
import { Grid } from "../model/grid.ts";
import { sightings, trieOf } from "../model/sightings.ts";
import { lengthOf } from "../model/spelling.ts";
import { type Block, capitals, gridBlock, refuseRagged, rowsOf, withoutMargins } from "./block.ts";

const MOST_CHARACTERS = 100_000;
const BULLET = /(?<=^|\s)(?:\d+[.)]|[-*•☐□]|\[ ?\])(?=\s)/g;
const BETWEEN_ENTRIES = /[,;|\t"]|\s{2,}/;
const HEADING = /\b(?:words?|wörter|wortliste|mots|palabras)\b/i;
/** A grid with a smaller share of spare letters is more likely the answer to a kriss-kross. */
const LEAST_SPARE = 0.05;

interface Typed {
  readonly block: Block;
  readonly grid: Grid;
  readonly title?: string;
  /** By word, how it was typed, in capitals. */
  readonly words: ReadonlyMap<string, string>;
  readonly notes: readonly string[];
}

function typedIn(file: HandedIn): Typed | undefined {
  const plain = file.text();
  const { text = "", notes = [] } =
    (plain === undefined ? sheetText(file.bytes) : { text: plain, notes: [] }) ?? {};
  if (text.length > MOST_CHARACTERS) return undefined;
  const { lines, beside } = withoutMargins(text.normalize("NFC").split("\n"));
  const block = gridBlock(lines);
  if (!block) return undefined;
  const grid = new Grid(rowsOf(block));
  const isText = (line: string): boolean => /\p{L}/u.test(line);
  const [above, below] = [lines.slice(0, block.first), [...beside, ...lines.slice(block.end)]].map(
    (part) => part.filter(isText),
  );
  const list = file.words?.normalize("NFC").split("\n") ?? (below.length > 0 ? below : above);
  const title = list === above ? undefined : above[0]?.replace(/^[\s#"]+|[\s,;"]+$/g, "");
  return { block, grid, title, words: wordsIn(list, grid), notes };
}

/** The grid decides what is unclear: whether ICE CREAM is one entry or two, and how Ö is spelt. */
function wordsIn(lines: readonly string[], grid: Grid): Map<string, string> {
  const entries = lines
    .flatMap((line) => line.replace(/^.*:/, "").replace(BULLET, "\t").split(BETWEEN_ENTRIES))
    .map((entry) => entry.trim().replace(/\s/g, " "))
    .filter((entry) => /\p{L}/u.test(entry));
  const keysOf = (entry: string): string[] =>
    [wordKey(entry, "en"), wordKey(entry, "de"), wordKey(entry, "es"), capitals(entry)].map((key) =>
      key.replace(/[^\p{L}\p{N}]/gu, ""),
    );
  const keys = entries.flatMap((entry) => [entry, ...entry.split(" ")]).flatMap(keysOf);
  const found = new Set(
    sightings(grid, trieOf(keys.filter((key) => lengthOf(key) > 1))).map(({ word }) => word),
  );
  const foundAs = (entry: string): string | undefined =>
    keysOf(entry).find((key) => found.has(key));
  const isPhrase = (entry: string): boolean =>
    foundAs(entry) !== undefined ||
    2 * entry.split(" ").filter(foundAs).length <= entry.split(" ").length;
  const words = entries
    .filter((entry, at) => at > 0 || !HEADING.test(entry) || foundAs(entry))
    .flatMap((entry) => (isPhrase(entry) ? [entry] : entry.split(" ")))
    .map((entry) => [foundAs(entry) ?? keysOf(entry)[0], capitals(entry)] as const);
  return new Map(words.filter(([word]) => lengthOf(word) > 1));
}

export function surenessOf(file: HandedIn): Sureness | undefined {
  const typed = typedIn(file);
  if (!typed) return undefined;
  const { block, grid, words } = typed;
  const runs = sightings(grid, trieOf(words.keys()));
  const found = new Set(runs.map(({ word }) => word)).size;
  const isFull = grid.cells.length === grid.width * grid.height;
  if (found === 0 || 2 * found < words.size) {
    const letters = new Set(grid.letters).size;
    return isFull && block.isSpaced && letters > 10 ? SURENESS.possible : undefined;
  }
  if (
    grid.spareCells(runs).length >= LEAST_SPARE * grid.cells.length &&
    (isFull || !isInterlocking(grid))
  ) {
    return SURENESS.complete;
  }
  return isFull ? SURENESS.possible : undefined;
}

/** In a crossword's answer, few letters lie in a solid square of four. In a shape, most do. */
function isInterlocking(grid: Grid): boolean {
  const steps = (["E", "SE", "S"] as const).map((direction) => grid.stepOf(direction));
  const solid = grid.cells.filter((cell) => steps.every((step) => grid.letters[cell + step] > 0));
  return 2 * solid.length < grid.cells.length;
}

export function readTyped(file: HandedIn): Imported {
  const typed = typedIn(file);
  if (!typed) {
    const limit = MOST_CHARACTERS.toLocaleString("en");
    throw new UserError(
      `no grid of letters was found. Type a line for each row, in a file of up to ${limit} characters.`,
    );
  }
  const { block, grid, title, words, notes } = typed;
  refuseRagged(block);
  if (words.size === 0) {
    throw new UserError(
      "this grid has no words. List them below it, or name their file in --words.",
    );
  }
  const unaccented = (text: string): string => text.normalize("NFD").replace(/[\p{M}\s'’.-]/gu, "");
  const spelt = [...words].filter(
    ([word, label]) => word !== label && unaccented(word) === unaccented(label),
  );
  const puzzle = {
    rows: grid.rows(),
    words: [...words.keys()],
    ...(spelt.length > 0 && { spellings: Object.fromEntries(spelt) }),
  };
  return { puzzles: [{ record: { kind: "word-search", ...(title && { title }), puzzle } }], notes };
}
