import type { Kind } from "../../kit/kind.ts";
import { drawMaze, drawMazeAnswer } from "./draw/draw.ts";
import { mazeHint, mazeLesson } from "./lessons/lesson.ts";
import { canonicalMaze } from "./make/canonical.ts";
import { mazeGenerator } from "./make/generator.ts";
import type { MazeParams, MazeSettings } from "./make/settings.ts";

export const maze: Kind<"maze", MazeParams, MazeSettings> = {
  name: "maze",
  summary: "A maze with one route, on any of five grids, in any shape or hiding a picture",
  generator: mazeGenerator,
  canonical: canonicalMaze,
  page: {
    title: (language) => ({ en: "Mazes", de: "Labyrinthe" })[language],
    draw: drawMaze,
    drawAnswer: drawMazeAnswer,
    lesson: mazeLesson,
    hint: mazeHint,
  },
};

export const mazeKinds: readonly Kind[] = [maze];
