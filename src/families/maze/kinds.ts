import type { Kind } from "../../kit/kind.ts";
import { drawMaze, drawMazeAnswer } from "./draw/draw.ts";
import { mazeEvidence } from "./draw/evidence.ts";
import { mazeHint } from "./lessons/hint.ts";
import { mazeLesson } from "./lessons/lesson.ts";
import { canonicalMaze } from "./make/canonical.ts";
import { mazeGenerator } from "./make/generator.ts";
import { mendMaze } from "./make/mend.ts";
import { rateMaze } from "./make/rating.ts";
import type { MazeParams, MazeSettings } from "./make/settings.ts";
import { mazeReader } from "./read/reader.ts";
import { TEXT } from "./text/index.ts";

export const maze: Kind<"maze", MazeParams, MazeSettings> = {
  name: "maze",
  summary: "A maze with one route, on any of five grids, in any shape or hiding a picture",
  generator: mazeGenerator,
  canonical: canonicalMaze,
  rate: rateMaze,
  mend: mendMaze,
  page: {
    title: (locale) => TEXT.in(locale)("title"),
    text: TEXT,
    draw: drawMaze,
    drawAnswer: drawMazeAnswer,
    lesson: mazeLesson,
    hint: mazeHint,
  },
  reader: mazeReader,
  evidence: mazeEvidence,
};

export const kinds: readonly Kind[] = [maze];
