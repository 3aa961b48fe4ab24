import { type Formats, type Importer, SURENESS } from "../../../kit/formats.ts";
import { isTextMaze, parseTextMaze } from "./text.ts";

const textMazes: Importer = {
  reads: "text mazes",
  recognise: (file) => (isTextMaze(file.text() ?? "") ? SURENESS.likely : undefined),
  read: (file) => ({ puzzles: [{ record: parseTextMaze(file.text() ?? "") }] }),
};

export const formats: Formats = { importers: [textMazes] };
