import type { Kind } from "../../kit/kind.ts";
import { drawArrowword, drawArrowwordAnswer } from "./draw/arrowword.ts";
import {
  crosswordSurelyFits,
  drawAnswer,
  drawCrossword,
  drawCrosswordAnswer,
  drawKrissKross,
} from "./draw/puzzles.ts";
import { arrowwordHint, arrowwordLesson } from "./lessons/arrowword.ts";
import { crosswordHint, crosswordLesson } from "./lessons/clued.ts";
import { krissKrossHint, krissKrossLesson } from "./lessons/kriss-kross.ts";
import { finishArrowwords } from "./make/arrowword/finish.ts";
import { arrowwordGenerator } from "./make/arrowword/generator.ts";
import { rateArrowword } from "./make/arrowword/grade.ts";
import { reviewArrowwords } from "./make/arrowword/review.ts";
import { canonicalArrowword, canonicalCrossword, canonicalKrissKross } from "./make/canonical.ts";
import { finishCrosswords } from "./make/clued/finish.ts";
import { crosswordGenerator } from "./make/clued/generator.ts";
import { rateCrossword } from "./make/clued/grade.ts";
import { reviewCrosswords } from "./make/clued/review.ts";
import { krissKrossGenerator } from "./make/kriss-kross/generator.ts";
import { rateKrissKross } from "./make/kriss-kross/rating.ts";
import { withSecret } from "./make/secret.ts";
import { arrowTexts } from "./model/arrow-texts.ts";
import { clueTexts } from "./model/clue-texts.ts";
import { arrowwordReader } from "./read/arrowword.ts";
import { crosswordReader, krissKrossReader } from "./read/readers.ts";
import { TEXT } from "./text/index.ts";

export const krissKross: Kind<"kriss-kross"> = {
  name: "kriss-kross",
  summary: "Fit a list of words into a grid in the only way possible",
  generator: withSecret(krissKrossGenerator),
  canonical: canonicalKrissKross,
  rate: rateKrissKross,
  page: {
    title: (locale) => TEXT.in(locale)("kriss-kross.title"),
    text: TEXT,
    draw: drawKrissKross,
    drawAnswer,
    lesson: krissKrossLesson,
    hint: krissKrossHint,
  },
  reader: krissKrossReader,
  wordsOf: ({ words }) => words,
};

export const crossword: Kind<"crossword"> = {
  name: "crossword",
  summary: "Answer the clues in a free-form, American or British grid",
  generator: withSecret(crosswordGenerator),
  canonical: canonicalCrossword,
  rate: rateCrossword,
  page: {
    title: (locale) => TEXT.in(locale)("crossword.title"),
    text: TEXT,
    hasClues: true,
    surelyFits: crosswordSurelyFits,
    draw: drawCrossword,
    drawAnswer: drawCrosswordAnswer,
    lesson: crosswordLesson,
    hint: crosswordHint,
  },
  reader: crosswordReader,
  finish: finishCrosswords,
  review: reviewCrosswords,
  editable: clueTexts,
};

export const arrowword: Kind<"arrowword"> = {
  name: "arrowword",
  summary: "Answer the clues that stand in the grid, with an arrow to each answer",
  generator: arrowwordGenerator,
  canonical: canonicalArrowword,
  rate: rateArrowword,
  page: {
    title: (locale) => TEXT.in(locale)("arrowword.title"),
    text: TEXT,
    hasClues: true,
    draw: drawArrowword,
    drawAnswer: drawArrowwordAnswer,
    lesson: arrowwordLesson,
    hint: arrowwordHint,
  },
  reader: arrowwordReader,
  finish: finishArrowwords,
  review: reviewArrowwords,
  editable: arrowTexts,
};

export const kinds: readonly Kind[] = [krissKross, crossword, arrowword];
