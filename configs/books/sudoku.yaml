# A sudoku book for Amazon KDP, in the modern design, that grows harder from page to page.
# Copy this file and put in your name. The blurb is model-written.
title: Sudoku, Step by Step
subtitle: From first grids to X-wings
author: Your Name Here
year: 2027
seed: steps-1
design: modern
show: { ids: false }

# Each chapter teaches just the techniques that its puzzles need.
sections:
  - { kind: sudoku, title: Warming Up, count: 12, size: 6, grade: easy }
  - { kind: sudoku, title: Finding Your Feet, count: 48, grade: easy..medium }
  - { kind: sudoku, title: The Long Climb, count: 48, grade: medium..hard }
  - { kind: sudoku, title: Diagonals, count: 20, variant: diagonal, grade: easy..hard }
  - { kind: sudoku, title: Jigsaws, count: 20, variant: jigsaw, grade: easy..hard }
  - { kind: sudoku, title: Giants, count: 4, size: 12, grade: easy..medium }
  - { kind: sudoku, title: Giants, count: 4, size: 16, grade: easy..medium }

editions:
  - profile: kdp
    trim: 8.5x11
    hints: true
    cover:
      samples: [13]
      blurb: |
        Start with a small grid and finish with a giant.

        These 156 sudoku grow harder as you go, and each chapter teaches just what you need for it. Every puzzle has one solution, and none needs a guess. Hints and answers are at the back.
