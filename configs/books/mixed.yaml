# A mixed puzzle book for Amazon KDP, in the plain design.
# Copy this folder, put in your name, and point the link in pages/review.md at your own book.
# The blurb, the pages and the bundled clues are model-written or from WordNet: read them before you sell them.
title: Rainy Day Puzzles
subtitle: Words, mazes and logic
author: Your Name Here
year: 2027
seed: rainy-day-1
design: plain
show: { ids: false, about: false }
pages: { front: [pages/welcome.md], back: [pages/review.md] }

sections:
  - { kind: crossword, count: 24, grade: easy..medium, width: 11..13 }
  - { kind: maze, count: 10, grade: easy..hard, width: 20..34 }
  - { kind: maze, count: 8, grade: medium..hard, grid: polar, width: 24..32 }
  - { kind: maze, count: 8, grade: medium..hard, grid: weave, width: 18..24 }
  - { kind: kriss-kross, themes: [animals, food, home, music, nature, school, sea, space, sport, travel], use: 26, grade: easy..medium }
  - { kind: tetris-partition, count: 6, grade: easy..hard }
  - { kind: tetris-clear, count: 30, grade: easy..hard }
  - { kind: life-forward, count: 6, grade: easy..medium, secret: PUDDLE }
  - { kind: life-still, count: 18, grade: easy..hard, picture: all }

editions:
  - profile: kdp
    trim: 8.5x11
    hints: true
    cover:
      colour: teal
      samples: [36]
      blurb: |
        Let it pour. Here are crosswords, mazes and word grids, and four kinds of logic puzzle that you may never have met.

        Each chapter opens with a worked example, and every puzzle is graded. If you are stuck, take a hint before you turn to the answers.
