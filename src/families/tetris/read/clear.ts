import { squares } from "../../../kit/account.ts";
import {
  eachCell,
  type Figure,
  Illegible,
  only,
  type Reader,
  type Scan,
} from "../../../kit/reader.ts";
import { falseClearHint } from "./hints.ts";
import { boardIn, times } from "./squares.ts";
import { claimBoard, claimStack, gridOf, well } from "./tiles.ts";

/** The pieces as a queue shows them, in two rows of four squares. */
const SHAPES = new Map([
  ["..../####", "I"],
  ["##../##..", "O"],
  [".#../###.", "T"],
  ["..#./###.", "L"],
  ["#.../###.", "J"],
  [".##./##..", "S"],
  ["##../.##.", "Z"],
]);

/** A square of any other ink is `?`, which is part of no piece. */
function queueRows(scan: Scan): string[] {
  const markAt = (x: number, y: number): string => {
    const role = scan.roleAt(x, y, ["paper", "waiting-piece"]);
    if (!scan.shows(role, x, y)) return "?";
    return role === "paper" ? "." : "#";
  };
  return eachCell(scan, (x, y) => markAt(x + 0.5, y + 0.5)).map((row) => row.join(""));
}

interface Waiting {
  readonly rows: readonly string[];
  readonly number?: string;
}

/** Each piece has a region of its own, or in earlier books a place in one column. */
function waitingIn(figure: Figure): Waiting[] {
  if (figure("queue").length === 0) {
    return figure("piece").map((scan, at) => ({
      rows: queueRows(scan).map((row) => row.padEnd(4, ".")),
      number: figure("number")[at]?.texts[0]?.text,
    }));
  }
  const rows = queueRows(only(figure, "queue"));
  const order = only(figure, "order").texts.toSorted((a, b) => a.y - b.y);
  return times((rows.length + 1) / 3, (at) => ({
    rows: rows.slice(3 * at, 3 * at + 2),
    number: order[at]?.text,
  }));
}

function readQueue(figure: Figure): string {
  const pieces = waitingIn(figure).map(({ rows, number }, at) => {
    const piece = SHAPES.get(rows.join("/"));
    if (!piece) throw new Illegible(`piece ${at + 1} is none of the seven`);
    if (number !== String(at + 1)) throw new Illegible(`piece ${at + 1} lacks its number`);
    return piece;
  });
  return pieces.join("");
}

function readBoard(figure: Figure): string[] {
  const board = boardIn(only(figure, "board"));
  if (figure("spare").every((spare) => boardIn(spare).join() === board.join())) return board;
  throw new Illegible("a spare board differs from the board");
}

export const clearReader: Reader<"tetris-clear"> = {
  readPuzzle: (figure) => ({ board: readBoard(figure), pieces: readQueue(figure) }),
  readAnswer(figure) {
    const scan = only(figure, "board");
    const markAt = (x: number, y: number): string => {
      const number = scan.textIn(x, y, 1, 1);
      return /^\d+$/.test(number) ? Number(number).toString(36) : ".";
    };
    return { rows: boardIn(scan).map((row, y) => row.replace(/\./g, (_, x) => markAt(x, y))) };
  },
  accountForPuzzle({ figure, account }, { board }) {
    claimBoard(only(figure, "board"), board, account);
    for (const spare of figure("spare")) {
      account.lines(spare, "faint-grid", gridOf(spare));
      claimStack(spare, board, account);
      account.lines(spare, "guide", well(spare));
    }
    for (const piece of figure("piece")) {
      const rows = queueRows(piece);
      const filled = squares(piece, (x, y) => rows[y][x] === "#");
      account.fills(piece, "waiting-piece", filled);
      account.lines(piece, "line", filled);
    }
    account.words(figure("number"));
  },
  accountForAnswer: ({ figure, account }, _, { rows }) =>
    claimBoard(only(figure, "board"), rows, account),
  falseHint: falseClearHint,
};
