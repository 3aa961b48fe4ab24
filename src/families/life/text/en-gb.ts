/** British English, model-written: only what differs from `en`. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const enGB: Translation<typeof en> = {
  "label.neighbours": "Neighbours",
  "rules.introduction":
    "In John Conway's Game of Life, a cell is live (a disc) or dead (a dot). Its neighbours are the eight cells around it. From one generation to the next, all cells change at once:",
  "rules.birth": "A dead cell with exactly 3 live neighbours is born: it becomes live.",
  "rules.survival": "A live cell with 2 or 3 live neighbours survives.",
  "rules.cases.caption": "The number of live neighbours decides what becomes of the middle cell.",
  "rules.blinker.caption":
    "In a row of three, the ends have one neighbour each and die, the middle survives, and the cells above and below it have three and are born. Then the same happens on its side.",
  "rules.edges.torus":
    "Where a grid has a dashed border, its edges wrap: the left column touches the right column, and the top row touches the bottom row. Even the four corners are neighbours.",
  "reverse.clues":
    "Each cell of After is a clue. If it is live, it had 3 live neighbours in Before, or had 2 and was live itself. If it is dead, neither was so.",
  "reverse.steps.1":
    "In the example, E3 is live in After. Only D2 and D3 can have been its live neighbours, so both were. Two are too few for a birth, so E3 was live as well.",
  "reverse.steps.2":
    "E2 was born, so D2, D3 and E3 were all its live neighbours. D1 and E1 were dead.",
  "reverse.supposition":
    "In the example, suppose that B1 was live. C1 is dead in After, so B2 was not its third live neighbour. But then C3 had exactly three, B4, D2 and D3, and would be live. So B1 was dead.",
  "still.task":
    "A still life never changes: every live cell has 2 or 3 live neighbours, and no dead cell has exactly 3. Mark each white cell as live or dead to make one. A number is a dead cell with that many live neighbours. Exactly one answer is right.",
  "still.steps.1":
    "In the example, the 2 at A5 has three neighbours. B4 holds a number and is dead, so A4 and B5 are live.",
  "still.steps.2":
    "Every cell is a clue, even without a number. B5 needs 2 live neighbours to survive. It has A4, and of the others only C4 is still white. So C4 is live.",
  "still.supposition":
    "In the example, suppose that A1 is live. To survive, it needs B1 and B2. But then the 2 at A2 has three live neighbours. So A1 is dead.",
  "forward.steps.caption":
    "Count each cell's live neighbours. Every 3 is live in the next generation. A 2 is live only if it was live already, and all other cells are dead. Here a T appears.",
  "pattern.lesson.spaceship":
    "A spaceship comes back to the same shape in another place, and so travels for ever.",
  "pattern.lesson.entries":
    "Each entry shows the phases of an object, numbered by generation, with dead cells left blank. Its cells are counted in the first. The code under its name is its apgcode, by which catalogues know it, even where it has no name. Cover the next phase and work it out yourself.",
  "hint.clue.cell": "{cell} and its neighbours",
};
