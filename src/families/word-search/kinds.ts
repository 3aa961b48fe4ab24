import type { Kind } from "../../kit/kind.ts";
import { drawAnswer } from "./draw/answer.ts";
import { drawPuzzle } from "./draw/puzzle.ts";
import { hint } from "./lessons/hint.ts";
import { lesson } from "./lessons/lesson.ts";
import { canonical } from "./make/canonical.ts";
import { generator } from "./make/generator.ts";
import { mend } from "./make/mend.ts";
import type { Params } from "./make/params.ts";
import type { Settings } from "./make/plan.ts";
import { rate } from "./make/rating.ts";
import { reader } from "./read/reader.ts";
import { TEXT } from "./text/index.ts";

export const wordSearch: Kind<"word-search", Params, Settings> = {
  name: "word-search",
  summary: "Find each listed word in a grid or a shape of letters, where it lies just once",
  generator,
  canonical,
  rate,
  mend,
  page: {
    title: (locale) => TEXT.in(locale)("title"),
    text: TEXT,
    draw: drawPuzzle,
    drawAnswer,
    lesson,
    hint,
  },
  reader,
  wordsOf: ({ words }) => words,
};

export const kinds: readonly Kind[] = [wordSearch];
