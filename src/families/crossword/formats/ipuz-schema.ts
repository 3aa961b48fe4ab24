/** The parts of an ipuz crossword that we read. Most values may be written in several ways. */

import { z } from "zod";
import { decodeText } from "../../../io/text.ts";
import { UserError } from "../../../kit/errors.ts";
import { hasKeys } from "../../../proof/dialects.ts";
import { unsupported } from "./clued-grid.ts";

const label = z.union([z.string(), z.number()]).transform(String);
const text = label.optional().catch(undefined);

const style = z.looseObject({
  shapebg: text,
  highlight: z.boolean().optional().catch(undefined),
  color: text,
  barred: text,
});
export type IpuzStyle = z.infer<typeof style>;

/** Where a cell accepts several answers, the first is the one to print. */
const answer = z.preprocess((value) => (Array.isArray(value) ? value[0] : value), label.nullish());

const fullCell = z.object({
  cell: label.nullish(),
  value: answer,
  /** An answer that differs by direction. */
  Across: answer,
  style: z.union([z.string(), style]).nullish(),
});

const fullClue = z.object({
  number: label.nullish(),
  numbers: z.array(label).nullish(),
  clue: label.nullish(),
  enumeration: label.nullish(),
  continued: z.array(z.object({ direction: text, number: text })).nullish(),
});
export type IpuzClue = z.infer<typeof fullClue>;

function inFull(clue: unknown): unknown {
  if (Array.isArray(clue)) return { number: clue[0], clue: clue[1] };
  return typeof clue === "string" ? { clue } : clue;
}

const side = label.transform(Number).pipe(z.int());

const ipuzSchema = z.object({
  dimensions: z.object({ width: side, height: side }),
  block: label.default("#"),
  empty: label.default("0"),
  styles: z.record(z.string(), style).nullish(),
  puzzle: z.array(z.array(z.preprocess((cell) => (hasKeys(cell) ? cell : { cell }), fullCell))),
  solution: z
    .array(z.array(z.preprocess((value) => (hasKeys(value) ? value : { value }), fullCell)))
    .nullish(),
  clues: z.record(z.string(), z.array(z.preprocess(inFull, fullClue))),
  title: text,
  author: text,
  copyright: text,
  intro: text,
  notes: text,
});
export type Ipuz = z.infer<typeof ipuzSchema>;

export function parseIpuz(bytes: Uint8Array): Ipuz {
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
  const kinds = hasKeys(json) ? [json.kind].flat().filter((kind) => typeof kind === "string") : [];
  if (kinds.some((kind) => kind.includes("diagramless"))) throw unsupported("diagramless puzzles");
  if (kinds.length > 0 && !kinds.some((kind) => kind.includes("ipuz.org/crossword"))) {
    throw unsupported("other kinds of ipuz puzzle");
  }
  const parsed = ipuzSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0];
  throw new UserError(`this is not a valid ipuz crossword (${message}).`, { key: path.join(".") });
}
