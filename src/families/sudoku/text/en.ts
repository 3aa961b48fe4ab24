/** English, model-written. A phrase under `in` stands for `{here}` or `{there}` in a hint. */

export const en = {
  title: "Sudoku",

  "rules.aim":
    "Fill the grid so that every row, every column and every outlined box holds each of {symbols} once.",
  "rules.regions":
    "In these puzzles the boxes are irregular regions, marked out by the heavy lines.",
  "rules.size": "A {size} × {size} grid takes {symbols}.",
  "rules.some-regions":
    "Where the heavy lines mark out irregular regions, each region counts as a box.",
  "rules.diagonals": "Each of the two shaded diagonals follows the same rule as a row.",
  "rules.some-diagonals":
    "Where the two diagonals are shaded, each of them follows the same rule as a row.",
  "rules.one-solution": "Each puzzle has exactly one solution.",
  "symbols.digits": "the digits 1 to {last}",
  "symbols.letters": "the digits 1 to 9 and the letters A to {last}",
  "symbols.any": "the grid's symbols",
  "example.start": "Here is a first step in the example, counting from the top left.",

  "method.heading": "How to start",
  "method.only-place":
    "Pick a digit, and see which rows and columns have it already. If that leaves it just one cell in a box, write it in. Try the same in a row or a column.",
  "method.only-symbol":
    "Pick an empty cell, and rule out all that its row, its column and its box have already. If just one digit is left, write it in.",

  "further.heading": "When you are stuck",
  "further.marks":
    "Pencil in the digits that each cell could still hold. These are its candidates, and the patterns below let you cross some out.",
  "method.locked.heading": "Locked candidates",
  "method.locked":
    "If all of a box's places for a digit lie in one line, cross the digit out in the rest of that line. If all of a line's places lie in one box, cross it out in the rest of that box.",
  "picture.locked": "The left box has its 5 in the top row, so the other boxes cannot.",
  "method.naked-pair.heading": "Naked pair",
  "method.naked-pair":
    "If two cells of a row, a column or a box have just the same two candidates, cross those out in its other cells.",
  "method.naked-triple":
    "The same goes for three cells that have just three candidates between them.",
  "picture.naked-pair": "The shaded cells use up this row's 2 and 7.",
  "method.hidden-pair.heading": "Hidden pair",
  "method.hidden-pair":
    "If two digits fit only the same two cells of a row, a column or a box, cross out all else in those cells.",
  "method.hidden-triple": "The same goes for three digits that have just three cells between them.",
  "picture.hidden-pair": "In this row, 3 and 8 fit only the shaded cells.",
  "method.x-wing.heading": "X-wing",
  "method.x-wing":
    "If two rows can hold a digit only in the same two columns, cross it out in the rest of those columns. Rows and columns may change roles.",
  "method.swordfish": "With three rows and three columns, it is called a swordfish.",
  "picture.x-wing": "The top and bottom rows can hold a 4 only in the shaded cells.",
  "method.xy-wing.heading": "XY-wing",
  "method.xy-wing":
    "Two cells see each other if they may not hold the same digit. A cell with just the candidates X and Y sees one cell with just X and Z, and one with just Y and Z. One of those two must be Z, so cross out Z in every cell that sees both.",
  "method.xyz-wing":
    "In an XYZ-wing the first cell has Z too, and Z goes only from cells that see all three.",
  "picture.xy-wing": "Whether the top left cell is 1 or 2, one of the other shaded cells is 3.",
  "method.trial":
    "Some of these puzzles need more. Take a cell with two candidates, and suppose one. If that leads to a clash, the other is right.",

  "hint.only-place.box": "Row {row}, column {column} is the only place for {symbol} in its box.",
  "hint.only-place.region":
    "Row {row}, column {column} is the only place for {symbol} in its region.",
  "hint.only-place.row": "Row {row}, column {column} is the only place for {symbol} in its row.",
  "hint.only-place.column":
    "Row {row}, column {column} is the only place for {symbol} in its column.",
  "hint.only-place.diagonal":
    "Row {row}, column {column} is the only place for {symbol} on its diagonal.",
  "hint.only-symbol": "Only {symbol} fits in row {row}, column {column}.",
  "hint.locked": "When you are stuck, look {here}: every place left for {symbol} lies {there}.",
  "hint.naked-pair": "When you are stuck, look {here}: two cells can hold only {symbols}.",
  "hint.hidden-pair": "When you are stuck, look {here}: {symbols} fit only the same two cells.",
  "hint.naked-triple": "When you are stuck, look {here}: three cells can hold only {symbols}.",
  "hint.hidden-triple": "When you are stuck, look {here}: {symbols} fit only the same three cells.",
  "hint.x-wing":
    "When you are stuck, look for an X-wing on {symbol}: {here}, it fits only {there}.",
  "hint.swordfish":
    "When you are stuck, look for a swordfish on {symbol}: {here}, it fits only {there}.",
  "hint.xy-wing":
    "When you are stuck, look for an XY-wing from row {row}, column {column}. It rules out {symbol} in row {targetRow}, column {targetColumn}.",
  "hint.xyz-wing":
    "When you are stuck, look for an XYZ-wing from row {row}, column {column}. It rules out {symbol} in row {targetRow}, column {targetColumn}.",
  "hint.gift": "Row {row}, column {column} holds {symbol}.",

  "in.row": "in row {row}",
  "in.column": "in column {column}",
  "in.rows": "in rows {numbers}",
  "in.columns": "in columns {numbers}",
  "in.box": "in the box that starts at row {row}, column {column}",
  "in.region": "in the region that starts at row {row}, column {column}",
  "in.falling-diagonal": "on the diagonal from the top left",
  "in.rising-diagonal": "on the diagonal from the top right",
};
