export const en = {
  title: "Nonograms",

  "rules.aim": "Fill in cells to reveal a hidden picture.",
  "rules.runs":
    "The numbers beside each row and above each column give the lengths of its runs of filled cells, in order. At least one blank cell lies between two runs, and a line marked 0 stays blank.",
  "rules.one-solution": "Each puzzle has one solution, and you never need to guess.",
  "rules.givens": "Some cells are done for you. A cross marks one that stays blank.",
  "example.start":
    "In the example, each 5 fills its whole line. That finishes the top two rows, so the 3 of the last column must lie below them.",

  "method.heading": "How to begin",
  "method.overlap":
    "Start with the large numbers. Imagine a line's runs pushed to one end, and then to the other. Cells that the same run covers both times must be filled.",
  "picture.overlap": "Wherever a run of 7 lies in ten cells, it covers the middle four.",
  "method.blanks":
    "Cross out cells that must stay blank: those beside a finished run, in a gap too small for any run, or out of every run's reach. Each new mark tells you more about the line that crosses it, so go back and forth between rows and columns.",
  "picture.blanks":
    "The run must cover the filled cell, so it covers the next one too. It cannot reach the first two cells or the last.",

  "further.heading": "If you get stuck",
  "further.suppose":
    "In some of these puzzles, a moment comes when no single line gives you more. Suppose that a cell is filled, best near an edge, and follow what that does to the lines close by. If one of them can no longer match its numbers, the cell is blank. The same works the other way round.",

  "hint.row": {
    one: "In row {line}, cell {from} from the left must be filled.",
    other: "In row {line}, cells {from} to {to} from the left must be filled.",
  },
  "hint.column": {
    one: "In column {line}, cell {from} from the top must be filled.",
    other: "In column {line}, cells {from} to {to} from the top must be filled.",
  },
  "hint.blanks": "Begin by crossing out the cells that must stay blank.",
  "hint.suppose.filled":
    "When you are stuck, see what goes wrong if row {row}, column {column} is blank.",
  "hint.suppose.blank":
    "When you are stuck, see what goes wrong if row {row}, column {column} is filled.",
  "hint.tell.filled": "The cell in row {row}, column {column} is filled.",
  "hint.tell.blank": "The cell in row {row}, column {column} is blank.",
};
