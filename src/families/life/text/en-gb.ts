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
    "Each cell of After is a clue to the same place in Before. If it is live, it had 3 live neighbours there, or had 2 and was live itself. If it is dead, neither was so.",
  "reverse.steps.1":
    "E3 is live in After. Only D2 and D3 can have been its live neighbours, so both were. Two are too few for a birth, so E3 was live as well.",
  "reverse.steps.2":
    "E2 was born, so D2, D3 and E3 were all its live neighbours. D1 and E1 were dead.",
  "reverse.supposition.caption":
    "In this puzzle, suppose that D3 is live. D2 survived, so C1, C2 and D3 are all the live neighbours that it may have, and C3 is dead. That leaves D3 with C2, D2 and perhaps D4: 2 or 3 neighbours, so it would survive. But it is dead in After. So D3 is dead in Before.",
  "still.task":
    "A still life is a pattern that never changes: every live cell has 2 or 3 live neighbours, and no dead cell has exactly 3. Mark each white cell as live or dead to make one. A number is a dead cell, and tells how many of its neighbours are live. Exactly one answer is right.",
  "still.steps.1":
    "The 2 at A5 has three neighbours. B4 holds a number and is dead, so A4 and B5 are live.",
  "still.steps.2":
    "Every cell is a clue, even without a number. B5 needs 2 live neighbours to survive. It has A4, and of the others only C4 is still white. So C4 is live.",
  "still.supposition.caption":
    "In this puzzle, suppose that D3 is live. Then C2 has B1, B2 and D3, all the live neighbours that it may have, so C1, D1 and D2 are dead. But C1 then has exactly 3 live neighbours, B1, B2 and C2, and would be born. So D3 is dead.",
  "forward.steps.caption":
    "Count each cell's live neighbours. Every 3 is live in the next generation. A 2 is live only if it was live already, and all other cells are dead. Here a T appears.",
  "pattern.lesson.spaceship":
    "A spaceship comes back to the same shape in another place, and so travels for ever.",
  "pattern.lesson.entries":
    "Each entry shows the phases of an object, numbered by generation, with dead cells left blank. Its cells are counted in the first. The code under its name is its apgcode, by which catalogues know it, even where it has no name. Cover the next phase and work it out yourself.",
  "hint.clue.cell": "{cell} and its neighbours",
};
