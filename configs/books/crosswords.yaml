# Large-print crosswords for Amazon KDP, in the classic design.
# Copy this folder, put in your name, and point the link in pages/review.md at your own book.
# The blurb, the pages and the bundled clues are model-written: read them before you sell them.
# No clue comes twice in the book, and report.html counts what an editor would look for.
title: Armchair Crosswords
subtitle: Fifty puzzles that are easy on the eyes
author: Your Name Here
volume: 1
year: 2027
seed: armchair-1
design: classic
show: { ids: false, about: false }
pages: { front: [pages/gift.md], back: [pages/review.md] }

# The introduction gives the rules once, so the chapters need no pages of their own.
opener: none
introduction: |
  Each crossword has two facing pages, so you never need to turn over to find a clue.

  Write each answer from the square with its number, one letter to a square. Across answers run from left to right, and Down answers from top to bottom. Leave out spaces and hyphens. Numbers in parentheses give the length of each word of a phrase.

  Start with the clues that you are sure of. A clue with a blank in it is often the easiest way in, and a plural clue has a plural answer.

  Morning Coffee has the smallest grids. Those of Afternoon Tea are larger, and the clues of By the Fireside are less direct.

  The page of the answer is printed above each grid. Nobody will mind if you peek.

sections:
  - { kind: crossword, count: 16, grade: easy, width: 11, title: Morning Coffee }
  - { kind: crossword, count: 18, grade: easy, width: 13, title: Afternoon Tea }
  - { kind: crossword, count: 16, grade: medium, width: 13, title: By the Fireside }

editions:
  - profile: kdp
    trim: 8.5x11
    largePrint: true
    cover:
      blurb: |
        Settle into your favorite chair and leave the magnifying glass in the drawer.

        These fifty crosswords have roomy squares and clues in clear, large type. They begin small and grow as you go, and every answer is at the back.
