import type { Kind } from "../../kit/kind.ts";
import { drawForwardAnswer, drawReverseAnswer, drawStillAnswer } from "./draw/answers.ts";
import { reverseEvidence } from "./draw/evidence.ts";
import { drawPattern } from "./draw/field-guide.ts";
import { drawForward, drawReverse, drawStill } from "./draw/puzzles.ts";
import { forwardLesson } from "./lessons/forward.ts";
import { forwardHint, reverseHint, stillHint } from "./lessons/hint.ts";
import { patternLesson } from "./lessons/pattern.ts";
import { reverseLesson } from "./lessons/reverse.ts";
import { stillLesson } from "./lessons/still.ts";
import {
  forwardCanonical,
  patternCanonical,
  reverseCanonical,
  stillCanonical,
} from "./make/canonical.ts";
import { forwardGenerator } from "./make/forward.ts";
import { rated } from "./make/grading.ts";
import { patternGenerator } from "./make/pattern.ts";
import { reverseGenerator } from "./make/reverse.ts";
import { stillGenerator } from "./make/still.ts";
import { ratedWork } from "./make/work.ts";
import { reverseProblem, stillProblem } from "./model/clues.ts";
import { forwardReader, patternReader, reverseReader, stillReader } from "./read/readers.ts";
import { TEXT } from "./text/index.ts";

export const reverseKind: Kind<"life-reverse"> = {
  name: "life-reverse",
  summary: "Find the Game of Life board that came one generation before",
  generator: reverseGenerator,
  canonical: reverseCanonical,
  rate: (puzzle, _, budget) => rated(reverseProblem(puzzle), budget),
  page: {
    title: (locale) => TEXT.in(locale)("reverse.title"),
    text: TEXT,
    draw: drawReverse,
    drawAnswer: drawReverseAnswer,
    lesson: reverseLesson,
    hint: reverseHint,
  },
  reader: reverseReader,
  evidence: reverseEvidence,
};

export const stillKind: Kind<"life-still"> = {
  name: "life-still",
  summary: "Complete a Game of Life board that never changes, from neighbour counts",
  generator: stillGenerator,
  canonical: stillCanonical,
  rate: (puzzle, _, budget) => rated(stillProblem(puzzle), budget),
  page: {
    title: (locale) => TEXT.in(locale)("still.title"),
    text: TEXT,
    draw: drawStill,
    drawAnswer: drawStillAnswer,
    lesson: stillLesson,
    hint: stillHint,
  },
  reader: stillReader,
};

export const forwardKind: Kind<"life-forward"> = {
  name: "life-forward",
  summary: "Draw a Game of Life board some generations on, to reveal a picture or a letter",
  generator: forwardGenerator,
  canonical: forwardCanonical,
  rate: (puzzle, _, budget) => ratedWork(puzzle, budget),
  page: {
    title: (locale) => TEXT.in(locale)("forward.title"),
    text: TEXT,
    draw: drawForward,
    drawAnswer: drawForwardAnswer,
    lesson: forwardLesson,
    hint: (puzzle, _, locale) => forwardHint(puzzle, locale),
  },
  reader: forwardReader,
};

export const patternKind: Kind<"life-pattern"> = {
  name: "life-pattern",
  summary: "A field guide to Game of Life objects, found by searching random soups",
  generator: patternGenerator,
  canonical: patternCanonical,
  page: {
    title: (locale) => TEXT.in(locale)("pattern.title"),
    text: TEXT,
    draw: drawPattern,
    lesson: (_, locale) => patternLesson(locale),
  },
  reader: patternReader,
};

export const kinds: readonly Kind[] = [reverseKind, stillKind, forwardKind, patternKind];
