import type { Kind } from "puzzlepress/kit";
import { drawAnswer, drawPuzzle } from "./draw/grid.ts";
import { hint, lesson } from "./lesson.ts";
import { canonical } from "./make/canonical.ts";
import { generator } from "./make/generator.ts";
import { rate } from "./make/rating.ts";
import { reader } from "./read/reader.ts";
import { TEXT } from "./text/index.ts";

export const kind: Kind<"futoshiki"> = {
  name: "futoshiki",
  summary: "Fill a square with digits, once in each row and column, obeying the signs between them",
  generator,
  canonical,
  rate,
  page: {
    title: (locale) => TEXT.in(locale)("title"),
    text: TEXT,
    draw: drawPuzzle,
    drawAnswer,
    lesson,
    hint,
  },
  reader,
};
