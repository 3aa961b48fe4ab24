/** Kriss-krosses from elsewhere: typed, saved from a spreadsheet, or made by another generator. */

import { z } from "zod";
import { UserError } from "../../../kit/errors.ts";
import { type HandedIn, type Imported, type Importer, SURENESS } from "../../../kit/formats.ts";
import { sheetText } from "../../../words/lists/sheet-table.ts";
import { blanked } from "../model/slots.ts";
import { holdsGrid, isFillIn, listedWords, MOST_CHARACTERS, readFillIn } from "./fill-in.ts";
import { filledGridIn } from "./filled-grid.ts";

const tableSchema = z.array(z.array(z.string().max(2).nullable()));
/** What crossword-layout-generator gives. */
const layoutSchema = z.object({
  table: tableSchema,
  result: z.array(z.object({ answer: z.string(), orientation: z.string() })).optional(),
});

interface Typed {
  readonly text: string;
  /** Its words, where they stand apart from the grid. */
  readonly words?: string;
  readonly notes: readonly string[];
}

/** A workbook or JSON becomes the text that says the same. */
function typedIn(file: HandedIn): Typed | undefined {
  const text = file.text();
  const plain: Typed | undefined =
    text === undefined ? sheetText(file.bytes) : (fromJson(text) ?? { text, notes: [] });
  return plain && { ...plain, words: file.words ?? plain.words };
}

function fromJson(text: string): Typed | undefined {
  if (text.length > MOST_CHARACTERS || !/^\s*[[{]/.test(text)) return undefined;
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return undefined;
  }
  const layout = layoutSchema.safeParse(Array.isArray(json) ? { table: json } : json).data;
  if (!layout) return undefined;
  const { table, result } = layout;
  const answers = (isPlaced: boolean): string[] =>
    (result ?? []).filter((it) => (it.orientation !== "none") === isPlaced).map((it) => it.answer);
  const unplaced = answers(false)
    .join(", ")
    .replace(/\p{Cc}/gu, " ");
  return {
    text: table.map((row) => `${row.join("\t")}\t`).join("\n"),
    words: result && answers(true).join("\n"),
    notes: [
      ...(result ? ["it is read as a kriss-kross, without its clues."] : []),
      ...(unplaced ? [`these words are not in its grid, and were left out: ${unplaced}.`] : []),
    ],
  };
}

/** The grid as an answer, if its words are listed with it or if nothing is. */
function answerIn({ text, words: list }: Typed): (Imported & { isSure: boolean }) | undefined {
  const grid = text.length <= MOST_CHARACTERS ? filledGridIn(text) : undefined;
  if (!grid) return undefined;
  const listed = listedWords(list?.split("\n") ?? grid.rest, grid.rows);
  const isListed =
    2 * grid.words.filter((word) => listed.includes(word)).length >= grid.words.length;
  const others = grid.rest.filter((line) => /\p{L}/u.test(line));
  if (!isListed && (list !== undefined || others.length > 2 || isFillIn(text))) return undefined;
  const puzzle = { rows: blanked(grid.rows), words: isListed ? listed : grid.words };
  const notes = [
    isListed
      ? "every cell holds a letter, so this is taken as the answer to an empty grid."
      : "it is taken as the answer to an empty grid, and its own runs of letters as the words.",
    ...(!isListed && others.length > 0 ? ["the text beside its grid was left out."] : []),
  ];
  const record = { kind: "kriss-kross", puzzle, solution: { rows: grid.rows } } as const;
  return { puzzles: [{ record }], notes, isSure: isListed || grid.isWordLike };
}

export const krissKrossFiles: Importer = {
  reads: "a kriss-kross grid",
  kinds: ["kriss-kross"],
  recognise(file) {
    const typed = typedIn(file);
    if (!typed) return undefined;
    if (isFillIn(typed.text, typed.words)) return SURENESS.complete;
    const answer = answerIn(typed);
    if (answer) return answer.isSure ? SURENESS.likely : SURENESS.possible;
    // A grid alone may be a maze. If it is nothing else, `read` tells the user what it lacks.
    return holdsGrid(typed.text) ? SURENESS.possible : undefined;
  },
  read(file) {
    const typed = typedIn(file) ?? { text: "", notes: [] };
    const answer = answerIn(typed);
    if (answer)
      return { puzzles: answer.puzzles, notes: [...typed.notes, ...(answer.notes ?? [])] };
    const fillIn = readFillIn(typed.text, typed.words);
    if (fillIn)
      return { puzzles: [{ record: fillIn.record }], notes: [...typed.notes, ...fillIn.notes] };
    throw new UserError(
      "this grid has few words or none. List them all below it, or name their file in --words.",
    );
  },
};
