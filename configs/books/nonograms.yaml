# A nonogram book for Amazon KDP, whose grids grow from 5 x 5 to 30 x 30. No picture comes twice.
# Copy this file and put in your name. The blurb is model-written.
title: Hidden Pictures
subtitle: 120 nonograms, from tiny to huge
author: Your Name Here
year: 2027
seed: pictures-1
design: classic
show: { ids: false }

# Small grids have the fewest pictures to choose from, so they come first.
sections:
  - { kind: nonogram, title: First Steps, count: 6, width: 5, grade: easy }
  - { kind: nonogram, title: First Steps, count: 24, width: 10, grade: easy..medium }
  - { kind: nonogram, title: Taking Shape, count: 36, width: 15, grade: easy..hard }
  - { kind: nonogram, title: Finer Detail, opener: inline, count: 30, width: 20, grade: medium..hard }
  - { kind: nonogram, title: The Big Picture, opener: inline, count: 16, width: 25, grade: medium..hard }
  - { kind: nonogram, title: The Big Picture, opener: inline, count: 8, width: 30, grade: hard }

editions:
  - profile: kdp
    trim: 8.5x11
    hints: true
    cover:
      blurb: |
        Follow the numbers, fill in the cells, and watch a picture appear.

        These 120 nonograms start small and grow as you learn. Every puzzle has one solution, and none needs a guess. Hints and answers are at the back.
