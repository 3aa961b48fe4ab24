export const en = {
  title: "Futoshiki",

  "rules.digits":
    "Write a digit in every box, so that each row and each column holds each digit once. A grid " +
    "that is four boxes wide takes the digits 1 to 4, one that is five wide 1 to 5, and so on.",
  "rules.signs":
    "A sign between two boxes points at the smaller digit, as in 2 < 3. Where there is no sign, " +
    "either digit may be the smaller.",
  "example.start":
    "In the example, the last box of the top row is smaller than 2, so it is 1. That leaves 3 " +
    "and 4 for the row. The first column has its 3 already, so the row begins with 4.",

  "method.heading": "How to get on",
  "method.crossing-out":
    "Note the digits that each box could hold. Cross out those that its row or column has " +
    "already, and those that a sign rules out: the smaller box never holds the largest digit.",
  "method.only-place": "Look for a digit that has only one box left in a row or a column.",
  "method.supposing":
    "If you are stuck, take a box with two digits left and suppose one of them. If that soon " +
    "leaves another box with none, the other digit is right.",

  "hint.crossing-out": "In row {row}, column {column}, every digit but {digit} can be crossed out.",
  "hint.only-place": "The box in row {row}, column {column} is the only place for a {digit}.",
  "hint.supposing": "In row {row}, column {column}, any digit but {digit} soon leads to a clash.",
  "hint.gift": "The digit in row {row}, column {column} is {digit}.",
};
