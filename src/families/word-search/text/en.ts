/** English, model-written. */

export const en = {
  title: "Word Search",

  "rules.aim":
    "Find each listed word in the grid, and circle it. Every word lies in just one place, in a straight line, and runs in the direction of one of the arrows below the grid. Words may cross and share a letter.",
  "rules.backwards": "Where the arrows point left or straight up, some words read backwards.",
  "rules.spellings":
    "Spaces and punctuation in the list take no place in the grid, and a letter may lose its accent.",
  "rules.within":
    "A word does not count where it is only part of a longer word on the list. It has a place of its own.",
  "rules.secret":
    "Where a puzzle has blanks below it, there is a hidden message. When you have found every word, copy the unused letters into the blanks, row by row from the top, until the blanks are full.",

  "method.heading": "How to start",
  "method.rare": "Choose a long word, and look for its rarest letter or for a double letter.",
  "method.neighbours": "When you find that letter, look on every side of it for the next one.",
  "method.check":
    "Follow the word to its very end, since a promising start may lead nowhere. Then cross it off the list.",

  "secret.heading": "Hidden message",
  hint: "{word} begins in row {row}.",
} as const;
