export const en = {
  "label.start": "Start",
  "label.generation": "Generation {number}",
  "label.before": "Before",
  "label.after": "After",
  "label.neighbours": "Neighbors",
  // `others` is every item but the last, with commas between.
  "list.and": "{others} and {last}",

  // One of these three stands under each puzzle.
  "edges.dead": "Cells outside the grid are always dead.",
  "edges.torus": "The edges wrap: left joins right, top joins bottom.",
  "edges.open": "No cell may be born, inside or outside the grid.",

  "rules.introduction":
    "In John Conway's Game of Life, a cell is live (a disc) or dead (a dot). Its neighbors are " +
    "the eight cells around it. From one generation to the next, all cells change at once:",
  "rules.birth": "A dead cell with exactly 3 live neighbors is born: it becomes live.",
  "rules.survival": "A live cell with 2 or 3 live neighbors survives.",
  "rules.death": "Every other cell dies, or stays dead.",
  "rules.cases.born": "3: born",
  "rules.cases.survives": "2: survives",
  "rules.cases.too-few": "1: dies",
  "rules.cases.too-many": "4: dies",
  "rules.cases.caption": "The number of live neighbors decides what becomes of the middle cell.",
  "rules.blinker.caption":
    "In a row of three, the ends have one neighbor each and die, the middle survives, and the " +
    "cells above and below it have three and are born. Then the same happens on its side.",
  "rules.edges.torus":
    "Where a grid has a dashed border, its edges wrap: the left column touches the right column, " +
    "and the top row touches the bottom row. Even the four corners are neighbors.",
  "rules.edges.torus.caption":
    "The cell that is born to the left of this column appears at the right edge.",

  "lesson.task.heading": "Your task",
  "lesson.single-clues": "You never need to guess: one clue at a time always decides something.",
  "lesson.supposition.heading": "When no single clue helps",
  "lesson.supposition":
    "Suppose that a cell is live, or dead, and pencil in what follows. If a clue breaks, the " +
    "cell is the opposite. Try where two nearly finished clues share white cells. A hard puzzle " +
    "may chain up to four clues.",

  "reverse.title": "Life in Reverse",
  "reverse.task":
    "Before is the generation that led to After. Mark each white cell as live or dead. Exactly " +
    "one answer is right.",
  "reverse.task.counts": "A bold number counts the live cells in its row or column.",
  "reverse.task.picture": "The live cells will show a picture.",
  "reverse.clues":
    "Each cell of After is a clue. If it is live, it had 3 live neighbors in Before, or had 2 " +
    "and was live itself. If it is dead, neither was so.",
  "reverse.steps.1":
    "In the example, E3 is live in After. Only D2 and D3 can have been its live neighbors, so both were. Two are " +
    "too few for a birth, so E3 was live as well.",
  "reverse.steps.2":
    "E2 was born, so D2, D3 and E3 were all its live neighbors. D1 and E1 were dead.",
  "reverse.supposition":
    "In the example, suppose that B1 was live. C1 is dead in After, so B2 was not its third live " +
    "neighbor. But then C3 had exactly three, B4, D2 and D3, and would be live. So B1 was dead.",

  "still.title": "Still Life",
  "still.task":
    "A still life never changes: every live cell has 2 or 3 live neighbors, and no dead cell has " +
    "exactly 3. Mark each white cell as live or dead to make one. A number is a dead cell with " +
    "that many live neighbors. Exactly one answer is right.",
  "still.task.outside":
    "Cells outside the heavy border are dead, and nothing may be born there either. So three " +
    "live cells never stand side by side along a straight edge.",
  "still.steps.1":
    "In the example, the 2 at A5 has three neighbors. B4 holds a number and is dead, so A4 and B5 are live.",
  "still.steps.2":
    "Every cell is a clue, even without a number. B5 needs 2 live neighbors to survive. It has " +
    "A4, and of the others only C4 is still white. So C4 is live.",
  "still.supposition":
    "In the example, suppose that A1 is live. To survive, it needs B1 and B2. But then the 2 at " +
    "A2 has three live neighbors. So A1 is dead.",

  "forward.title": "Life Goes On",
  "forward.task":
    "Draw the generations that follow the start, one to a grid. Draw only the discs, and always " +
    "count in the grid before, never in the one that you are drawing.",
  "forward.task.picture":
    "The last grid shows a picture, a letter or a digit. Hold it at arm's length to see it.",
  "forward.task.margin":
    "The outermost ring of the last grid stays empty, so you need not count there.",
  "forward.task.secret":
    "The last grids spell a secret, one letter or digit to each puzzle. Write each in the shaded " +
    "box under its puzzle, and copy in those that you have found before.",
  "forward.steps.caption":
    "Count each cell's live neighbors. Every 3 is live in the next generation. A 2 is live only " +
    "if it was live already, and all other cells are dead. Here a T appears.",
  "secret.prompt": "What the last grid shows goes in the shaded box:",

  "pattern.title": "A Field Guide to Life",
  "pattern.lesson.heading": "Reading the guide",
  "pattern.lesson.soups":
    "Scatter live cells at random on an endless grid, and after some hundreds of generations the " +
    "turmoil nearly always dies down. What is left are separate objects of three sorts:",
  "pattern.lesson.still-life": "A still life never changes. Its period is 1.",
  "pattern.lesson.oscillator":
    "An oscillator comes back to the same shape in the same place. Its period is the number of " +
    "generations that this takes.",
  "pattern.lesson.spaceship":
    "A spaceship comes back to the same shape in another place, and so travels forever.",
  "pattern.lesson.entries":
    "Each entry shows the phases of an object, numbered by generation, with dead cells left " +
    "blank. Its cells are counted in the first. The code under its name is its apgcode, by which " +
    "catalogs know it, even where it has no name. Cover the next phase and work it out " +
    "yourself.",

  "pattern.type.still-life": "Still life",
  "pattern.type.oscillator": "Oscillator",
  "pattern.type.spaceship": "Spaceship",
  // Each fact gets a full stop.
  "pattern.facts.period": "Period {period}, {cells} cells",
  // `ways` is one or two of the four `pattern.way` phrases.
  "pattern.facts.moves": "Moves {ways} in each period",
  "pattern.facts.phases": {
    one: "The first phase is shown",
    other: "The first {count} phases are shown",
  },
  "pattern.way.left": "{distance} left",
  "pattern.way.right": "{distance} right",
  "pattern.way.up": "{distance} up",
  "pattern.way.down": "{distance} down",

  // `clue` is a `hint.clue` phrase. `facts` is `hint.live`, `hint.dead` or both.
  "hint.look": "Look at {clue}: {facts}.",
  // `cells` is a list of names, such as "D2 and D3".
  "hint.live": { one: "{cells} is live", other: "{cells} are live" },
  "hint.dead": { one: "{cells} is dead", other: "{cells} are dead" },
  // `clues` is a list of cells' names and `hint.clue` phrases.
  "hint.suppose-live":
    "Suppose that {cell} is live, and follow the clues at {clues}: the last one breaks, so " +
    "{cell} is dead.",
  "hint.suppose-dead":
    "Suppose that {cell} is dead, and follow the clues at {clues}: the last one breaks, so " +
    "{cell} is live.",
  "hint.clue.cell": "{cell} and its neighbors",
  "hint.clue.outside": "the cell outside the grid next to {cell}",
  "hint.clue.row": "row {row}",
  "hint.clue.column": "column {column}",
  "hint.all-given": "Every cell is given.",
  "hint.later": "Go on until no single clue helps.",
  // Both are numbers of cells.
  "hint.first-generation": "Live cells after one generation: {live}, with {born} newly born.",
  "hint.by-row": "Live cells in each row, from the top: {counts}.",
};
