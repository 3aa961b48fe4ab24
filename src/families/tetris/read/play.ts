import { requireWording, type Saying } from "../../../kit/account.ts";
import { requireCentred } from "../../../kit/alignment.ts";
import { eachCell, only, type Reader } from "../../../kit/reader.ts";
import { TEXT } from "../text/index.ts";
import { boardIn } from "./squares.ts";
import { claimBoard } from "./tiles.ts";

export const playReader: Reader<"tetris-play"> = {
  readPuzzle(figure) {
    const lines = only(figure, "pieces").texts.map(({ text }) => text.replaceAll(" ", ""));
    return { board: boardIn(only(figure, "board")), pieces: lines.join("") };
  },
  accountForPuzzle({ figure, account, replacements }, puzzle) {
    claimBoard(only(figure, "board"), puzzle.board, account);
    account.words(figure("pieces"));
    [...figure("pieces"), ...figure("terms")].forEach(requireCentred);
    const terms: Saying<keyof typeof TEXT.files.en>[] = [
      [`play.goal.${puzzle.objective}`, { score: puzzle.score }],
      ["play.headroom", { rows: puzzle.headroom }],
      [`play.rotation.${puzzle.rotation}`],
    ];
    if (puzzle.agility === "limited") terms.push(["play.limited-agility"]);
    requireWording(TEXT, account.rest(), terms, replacements);
  },
  // The answer shows where the pieces come to rest, and not the moves that the record has.
  accountForAnswer({ figure, account }) {
    const board = only(figure, "board");
    const rows = boardIn(board);
    claimBoard(
      board,
      eachCell(board, (x, y) => board.textIn(x, y, 1, 1) || rows[y][x]),
      account,
    );
  },
};
