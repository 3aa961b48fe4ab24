# Themed word puzzles for Amazon KDP, in the modern design: one for each theme of themes.csv.
# Copy this folder, put in your name, and point the link in pages/review.md at your own book.
# The blurb, the pages and the words in themes.csv are model-written: read them before you sell them.
title: Every Word in Its Place
subtitle: Fifty themed kriss-kross puzzles
author: Your Name Here
year: 2027
seed: every-word-1
design: modern
# The puzzles follow the order of their themes, so their grades would go up and down.
show: { ids: false, about: false, grades: false }
pages: { front: [pages/gift.md], back: [pages/review.md] }

sections:
  - { kind: kriss-kross, themes: themes.csv, effort: 6 }

editions:
  - profile: kdp
    trim: 7x10
    perPage: 1
    singleSided: true
    answersPerPage: 4
    cover:
      colour: purple
      contents: false
      blurb: |
        No clues and no trivia: just twenty words, a grid and exactly one way to fit them in.

        Go from the farm to outer space, by way of the bakery, in fifty themed puzzles. Each is printed on one side of the page, so you can solve in ink, and every answer is at the back.
