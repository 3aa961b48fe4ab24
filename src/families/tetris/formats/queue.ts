/** Queues of pieces, and patterns that stand for many. */

import { UserError } from "../../../kit/errors.ts";
import { PIECES } from "../schema.ts";

const MOST_PIECES = 200;
/** Enough for a whole bag and two pieces of the next. */
const MOST_QUEUES = 250_000;

/** Every order of `count` different pieces from `from`. */
interface Term {
  readonly from: string;
  readonly count: number;
}

/** `4 of 7` and `2 of SZO`, solution-finder's `*p4`, `[SZO]p2`, `[^T]` and `*!`, or one piece. */
const TERM = /(\d+) ?OF ?(7|[A-Z]+)|(\*|\[\^?[A-Z]+\])(?:P(\d+)|(!))?|(\S)/g;

function setFrom(typed: string): string {
  if (typed === "7" || typed === "*") return PIECES;
  const letters = typed.replace(/^\[\^?(.+)\]$/, "$1");
  const unknown = [...letters].find((letter) => !PIECES.includes(letter));
  if (unknown) {
    throw new UserError(
      `"${unknown}" is not a piece. Use the letters ${PIECES}, or a pattern such as "4 of 7".`,
    );
  }
  return [...PIECES].filter((piece) => letters.includes(piece) !== typed.startsWith("[^")).join("");
}

function termFrom([typed, count, set, bag, drawn, whole, piece]: RegExpMatchArray): Term {
  if (piece === "7") throw new UserError('a count needs its pieces, as in "4 of 7".');
  const from = setFrom(set ?? bag ?? piece);
  const term = { from, count: whole ? from.length : Number(count ?? drawn ?? 1) };
  if (term.count >= 1 && term.count <= from.length) return term;
  throw new UserError(
    `"${typed.toLowerCase()}" must take from 1 to ${from.length} different pieces.`,
  );
}

function ordersOf({ from, count }: Term): string[] {
  if (count === 0) return [""];
  return [...from].flatMap((piece) =>
    ordersOf({ from: from.replace(piece, ""), count: count - 1 }).map((rest) => piece + rest),
  );
}

/** The queues that a pattern stands for, such as `TIO` or `I, then 4 of 7`. */
export function readQueues(pattern: string): string[] {
  const plain = pattern
    .toUpperCase()
    .replace(/\bTHEN\b|[,;]/g, " ")
    .replace(/\s+/g, " ");
  let queues = [""];
  for (const match of plain.matchAll(TERM)) {
    const orders = ordersOf(termFrom(match));
    if (queues.length * orders.length > MOST_QUEUES) {
      const limit = MOST_QUEUES.toLocaleString("en");
      throw new UserError(
        `the pattern stands for more than ${limit} queues. Name more of its pieces.`,
      );
    }
    queues = queues.flatMap((queue) => orders.map((order) => queue + order));
    if (queues[0].length > MOST_PIECES) {
      throw new UserError(`the queue is longer than the limit of ${MOST_PIECES} pieces.`);
    }
  }
  if (queues[0] === "")
    throw new UserError('the queue is empty. Give pieces, such as TIO or "4 of 7".');
  return queues;
}
