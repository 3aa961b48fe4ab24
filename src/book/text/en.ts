/** The book's own words in American English, model-written. The kinds bring their rules. */

export const en = {
  untitled: "Puzzles",

  "heading.contents": "Contents",
  "heading.introduction": "Introduction",
  "heading.about": "About this book",
  "heading.background": "Background",
  "heading.hints": "Hints",
  "heading.answers": "Answers",
  "heading.credits": "Credits",
  "heading.notes": "Notes",
  "heading.dealt": "Who has which puzzles",

  "tagline.large-print": "Large print",
  "tagline.with-answers": "with answers",

  "cover.volume": "Volume {number}",
  "cover.grades": "{first} to {last}",

  "count.puzzles": { one: "{count} puzzle", other: "{count} puzzles" },
  "count.patterns": { one: "{count} pattern", other: "{count} patterns" },

  "numbers.patterns": "No. {numbers}",
  "numbers.puzzle": "Puzzle {number}",
  "numbers.puzzles": "Puzzles {first}–{last}",

  "label.example": "Example",
  "label.solution": "Solution",
  "label.continued": "continued",
  "label.name": "Name",
  "label.date": "Date",
  "label.sheet": "Sheet {number}",

  "grade.easy": "Easy",
  "grade.medium": "Medium",
  "grade.hard": "Hard",

  "reference.page": "p. {page}",
  "reference.puzzle": "Puzzle",
  "reference.answer": "Answer",
  "reference.hint": "Hint",

  "lesson.recall": "The basic rules on page {page} hold here too.",

  "caveat.exceptions": "Where the note above a puzzle differs from these rules, the note is right.",
  "caveat.open": "This puzzle may have one solution, several or none.",
  "caveat.solvable": "This puzzle may have more than one solution.",
  "caveat.unsolvable": "This puzzle has no solution. Can you see why?",

  "answer.none": "No solution exists.",

  "imprint.rights": "All rights reserved.",
  "imprint.credit": "Made with Puzzlepress.",

  "about.rules": "Each section opens with its rules.",
  "about.references": "The line above a puzzle gives the page of its answer.",
  "about.ids": "The small code beside a puzzle's number identifies it in any edition.",
  "about.proof": "Every puzzle was checked by a program that had no part in making it.",
  "about.unique-without-clues":
    "Unless it says otherwise, a puzzle without clues has exactly one solution.",
  "about.unique": "Unless it says otherwise, a puzzle has exactly one solution.",
  "about.clues":
    "In a crossword with clues, that check covers the grid, the numbering and the fit of the answers, but not the meaning of the clues.",
  "about.grades": "A grade is a program's measure of the work that a puzzle takes:",
};

/** What else a language decides. */
export const enCustoms = {
  /** What a font must have beyond A to Z. */
  letters: "’",
  spineReadsUpwards: false,
};
