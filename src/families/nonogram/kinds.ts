import type { Kind } from "../../kit/kind.ts";
import { drawNonogramAnswer } from "./draw/answer.ts";
import { drawNonogram } from "./draw/puzzle.ts";
import { nonogramHint } from "./lessons/hint.ts";
import { nonogramLesson } from "./lessons/lesson.ts";
import { canonicalNonogram } from "./make/canonical.ts";
import { nonogramGenerator } from "./make/generator.ts";
import { rateNonogram } from "./make/rating.ts";
import { reviewNonograms } from "./make/review.ts";
import type { NonogramParams, NonogramSettings } from "./make/settings.ts";
import { nonogramReader } from "./read/reader.ts";
import { TEXT } from "./text/index.ts";

export const nonogram: Kind<"nonogram", NonogramParams, NonogramSettings> = {
  name: "nonogram",
  summary: "Fill cells by the numbers to find a hidden picture, from 5 x 5 to 30 x 30",
  generator: nonogramGenerator,
  canonical: canonicalNonogram,
  rate: rateNonogram,
  page: {
    title: (locale) => TEXT.in(locale)("title"),
    text: TEXT,
    draw: drawNonogram,
    drawAnswer: drawNonogramAnswer,
    lesson: nonogramLesson,
    hint: nonogramHint,
  },
  reader: nonogramReader,
  review: reviewNonograms,
  // A caption beside the puzzle would give the picture away, so the owner's goes to the answer.
  editable: {
    textsOf: (_, solution) =>
      solution ? [{ entry: "caption", text: solution.caption ?? "" }] : [],
    withText: (puzzle) => puzzle,
    withAnswerText: ({ rows }, _, caption) => (caption ? { rows, caption } : { rows }),
  },
};

export const kinds: readonly Kind[] = [nonogram];
