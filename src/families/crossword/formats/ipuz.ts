/** The crossword kind of ipuz, a JSON format whose texts are HTML. */

import { z } from "zod";
import { decodeText } from "../../../io/text.ts";
import { UserError } from "../../../kit/errors.ts";
import type { Clue } from "../schema.ts";
import {
  type Cells,
  CIRCLES_NOTE,
  type Crossword,
  type CrosswordFormat,
  cellsOf,
  checkSize,
  type Direction,
  lightFinder,
  lightsOf,
  parseClue,
  type ReadCrossword,
  solutionCells,
  toCrossword,
  unsupported,
} from "./clued-grid.ts";

const label = z.union([z.string(), z.number()]).transform(String);
const style = z.looseObject({ barred: z.string().optional() });
const fullCell = z.object({
  cell: label.nullish(),
  value: label.nullish(),
  style: z.union([z.string(), style]).nullish(),
});
const fullClue = z.object({
  number: label,
  clue: z.string().default(""),
  enumeration: label.optional(),
  continued: z.unknown().optional(),
});
type IpuzClue = z.infer<typeof fullClue>;

const ipuzSchema = z.object({
  dimensions: z.object({ width: z.coerce.number().int(), height: z.coerce.number().int() }),
  block: label.default("#"),
  empty: label.default("0"),
  styles: z.record(z.string(), style).default({}),
  puzzle: z.array(z.array(z.preprocess((cell) => (isObject(cell) ? cell : { cell }), fullCell))),
  solution: z
    .array(z.array(z.preprocess((value) => (isObject(value) ? value : { value }), fullCell)))
    .optional(),
  clues: z.record(
    z.string(),
    z.array(
      z.preprocess(
        (clue) => (Array.isArray(clue) ? { number: clue[0], clue: clue[1] } : clue),
        fullClue,
      ),
    ),
  ),
  title: z.string().optional().catch(undefined),
  author: z.string().optional().catch(undefined),
  copyright: z.string().optional().catch(undefined),
});
type Ipuz = z.infer<typeof ipuzSchema>;

export const ipuz: CrosswordFormat = { recognises, read, write };

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function recognises(bytes: Uint8Array): boolean {
  // Without its zero bytes, UTF-16 reads as well as UTF-8 does.
  const text = Buffer.from(bytes.subarray(0, 1 << 20))
    .toString("latin1")
    .replaceAll("\0", "");
  return /"(?:version|kind)"\s*:[\s[]*"https?:[\\/]+(?:www\.)?ipuz\.org/.test(text);
}

function read(bytes: Uint8Array): ReadCrossword {
  const file = parse(bytes);
  const styles = file.puzzle
    .flat()
    .map(({ style }) => (typeof style === "string" ? file.styles[style] : style) ?? {});
  if (styles.some((each) => each.barred)) throw unsupported("barred grids");
  const answers = answersOf(file);
  const { across, down } = cluesOf(file, answers);
  const [title, author, copyright] = [file.title, file.author, file.copyright].map((html) =>
    fromHtml(html ?? ""),
  );
  const given = (x: number, y: number): string | undefined => file.puzzle[y][x].value || undefined;
  const record = toCrossword({ answers, given, across, down, title, author, copyright });
  checkLabels(file, answers);
  return {
    record,
    notes: styles.some((each) => Object.keys(each).length > 0) ? [CIRCLES_NOTE] : [],
  };
}

function parse(bytes: Uint8Array): Ipuz {
  // The first version wrapped the JSON in a call.
  const text = decodeText(bytes)
    .trim()
    .replace(/^ipuz\(([\s\S]*)\);?$/, "$1");
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new UserError("this .ipuz file is not valid JSON. Download or export it again.");
  }
  const kinds = isObject(json) ? [json.kind].flat().filter((kind) => typeof kind === "string") : [];
  if (kinds.some((kind) => kind.includes("diagramless"))) throw unsupported("diagramless puzzles");
  if (kinds.length > 0 && !kinds.some((kind) => kind.includes("ipuz.org/crossword"))) {
    throw unsupported("other kinds of ipuz puzzle");
  }
  const parsed = ipuzSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0];
  throw new UserError(`this is not a valid ipuz crossword (${message}).`, { key: path.join(".") });
}

function answersOf({ dimensions: { width, height }, puzzle, solution, block, empty }: Ipuz): Cells {
  checkSize(width, height);
  for (const [key, grid] of Object.entries({ puzzle, solution })) {
    if (grid && (grid.length !== height || grid.some((row) => row.length !== width))) {
      throw new UserError(`it is not ${width}x${height}, as "dimensions" says.`, { key });
    }
  }
  return puzzle.map((row, y) =>
    row.map(({ cell }, x) => {
      const answer = solution?.[y][x].value;
      const isBlock = cell === null || cell === block;
      const hasLetter = !!answer && answer !== block && answer !== empty;
      if (isBlock ? hasLetter : answer === block) {
        throw new UserError(
          `puzzle and solution differ on the block in row ${y + 1}, column ${x + 1}.`,
        );
      }
      if (isBlock) return "#";
      return hasLetter ? answer : ".";
    }),
  );
}

function cluesOf(file: Ipuz, answers: Cells): Record<Direction, Clue[]> {
  const findLight = lightFinder(answers);
  const clues: Record<Direction, Clue[]> = { across: [], down: [] };
  for (const [heading, list] of Object.entries(file.clues)) {
    // A heading may carry its own wording, as in "Across:Waagerecht".
    const direction = heading.split(":")[0].toLowerCase();
    if (direction !== "across" && direction !== "down")
      throw unsupported("clues in other directions");
    for (const clue of list) {
      const length = findLight(direction, Number(clue.number))?.letters.length;
      clues[direction].push(toClue(clue, length));
    }
  }
  return clues;
}

function toClue(
  { number, clue, enumeration, continued }: IpuzClue,
  length: number | undefined,
): Clue {
  if (continued || !/^[1-9]\d{0,5}$/.test(number)) throw unsupported("linked or lettered clues");
  const parsed = parseClue(Number(number), fromHtml(clue), length);
  if (!enumeration) return parsed;
  return {
    ...parsed,
    enumeration: enumeration
      .trim()
      .replace(/[ ,]+/g, ",")
      .replace(/[^\d,-]/g, ""),
  };
}

/** A record has no numbers in its grid, so a wrong one would otherwise go unseen. */
function checkLabels({ puzzle, empty }: Ipuz, answers: Cells): void {
  const due = labelsOf(answers);
  for (const [y, row] of puzzle.entries()) {
    for (const [x, { cell }] of row.entries()) {
      const shown = cell === empty || !cell ? 0 : Number(cell);
      if (answers[y][x] === "#" || shown === due[y][x]) continue;
      throw new UserError(
        `row ${y + 1}, column ${x + 1} should have ${due[y][x] ? `the number ${due[y][x]}` : "no number"}. Only standard numbering is supported.`,
      );
    }
  }
}

function labelsOf(cells: Cells): number[][] {
  const labels = cells.map((row) => row.map(() => 0));
  for (const { x, y, number } of lightsOf(cells)) labels[y][x] = number;
  return labels;
}

const ENTITIES: Readonly<Record<string, string>> = {
  "&amp;": "&",
  "&lt;": "<",
  "&gt;": ">",
  "&quot;": '"',
  "&apos;": "'",
  "&nbsp;": " ",
  "&copy;": "©",
  "&mdash;": "—",
  "&ndash;": "–",
  "&hellip;": "…",
};

function fromHtml(html: string): string {
  return html
    .replace(/<br ?\/?>/gi, " ")
    .replace(/<\/?(?:[bisu]|em|strong|big|small|sup|sub|span|p)(?: [^<>]*)?>/gi, "")
    .replace(/&(?:#(\d{1,6})|#(x[\da-f]{1,5})|[a-z]+);/gi, (entity, decimal, hex) =>
      (decimal ?? hex)
        ? String.fromCodePoint(Number(`0${decimal ?? hex}`))
        : (ENTITIES[entity] ?? entity),
    );
}

/** Quotation marks are left alone, since many programs show ipuz texts as they are. */
function toHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

function write(record: Crossword): Uint8Array {
  const { rows, across, down, title, author, copyright, style } = record.puzzle;
  const diagram = cellsOf(rows);
  const labels = labelsOf(diagram);
  // A free-form grid has no black squares, only cells that are not there.
  const block = style === "freeform" ? null : "#";
  const toIpuz = ({ number, clue, enumeration }: Clue): unknown =>
    enumeration ? { number, clue: toHtml(clue), enumeration } : [number, toHtml(clue)];
  const file = {
    version: "http://ipuz.org/v2",
    kind: ["http://ipuz.org/crossword#1"],
    title: title && toHtml(title),
    author: author && toHtml(author),
    copyright: copyright && toHtml(copyright),
    showenumerations: [...across, ...down].some((clue) => clue.enumeration) || undefined,
    dimensions: { width: diagram[0].length, height: diagram.length },
    puzzle: diagram.map((row, y) =>
      row.map((value, x) => {
        if (value === "#") return block;
        return value === "." ? labels[y][x] : { cell: labels[y][x], value };
      }),
    ),
    solution: solutionCells(record).map((row) => row.map((cell) => (cell === "#" ? block : cell))),
    clues: { Across: across.map(toIpuz), Down: down.map(toIpuz) },
  };
  return Buffer.from(`${JSON.stringify(file)}\n`);
}
