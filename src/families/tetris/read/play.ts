import { only, type Reader } from "../../../kit/reader.ts";
import { boardIn } from "./squares.ts";

export const playReader: Reader<"tetris-play"> = {
  readPuzzle(figure) {
    const lines = only(figure, "pieces").texts.map(({ text }) => text.replaceAll(" ", ""));
    return { board: boardIn(only(figure, "board")), pieces: lines.join("") };
  },
};
