import { type Formats, type Importer, SURENESS } from "../../../kit/formats.ts";
import { isTextMaze, readTextMaze } from "./text.ts";

const textMazes: Importer = {
  reads: "text mazes",
  recognise(file) {
    if (isTextMaze(file.text() ?? "")) return SURENESS.likely;
    // Told that it is a maze, `read` takes one with little outer wall, or says what is wrong.
    return file.kind === undefined ? undefined : SURENESS.remote;
  },
  read(file) {
    const { record, notes } = readTextMaze(file.text() ?? "", file);
    return { puzzles: [{ record }], notes };
  },
};

const pictures: Importer = {
  reads: "pictures of mazes on a square grid (SVG, PDF, PNG or JPEG)",
  recognise: ({ artwork }) => artwork && SURENESS.likely,
  read: async (file) =>
    file.artwork && (await import("./picture.ts")).readPictures(file.artwork, file),
};

export const formats: Formats = { importers: [textMazes, pictures] };
