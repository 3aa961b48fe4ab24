# A little of everything. It has no seed, so each run makes another book.
title: The Puzzlepress Sampler
subtitle: Mazes, word grids, sudoku, nonograms, falling blocks and the Game of Life

# Sections of one kind that follow each other share a chapter, unless they have titles of their own.
sections:
  - { kind: maze, count: 3, grade: easy..hard }
  - { kind: maze, count: 1, grade: medium, grid: hex }
  - { kind: maze, count: 1, grade: medium, grid: polar }
  - { kind: maze, count: 1, grade: medium, grid: weave }
  - { kind: maze, count: 1, grid: triangle, mask: butterfly }
  - { kind: maze, count: 1, mask: heart }
  - { kind: maze, count: 1, picture: cat }

  - { kind: kriss-kross, count: 3, grade: easy..hard, words: animals }
  - { kind: crossword, count: 1, style: freeform, words: space }
  - { kind: crossword, count: 1, style: british }
  - { kind: crossword, count: 1, style: american }
  - { kind: arrowword, count: 1, secret: true }

  - { kind: word-search, themes: [food, music, travel], grade: easy..hard }
  - { kind: word-search, count: 1, words: sea, mask: fish, secret: Deep blue sea }

  - { kind: sudoku, count: 4, grade: easy..hard }
  - { kind: sudoku, count: 1, grade: medium, variant: diagonal }
  - { kind: sudoku, count: 1, grade: medium, variant: jigsaw }

  - { kind: nonogram, count: 3, grade: easy..hard }

  - { kind: tetris-clear, count: 6, grade: easy..hard }
  - { kind: tetris-partition, count: 3, grade: easy..hard }

  - { kind: life-forward, count: 2, grade: easy..medium, secret: HI }
  - { kind: life-still, count: 4, grade: easy..hard, picture: animals }
  - { kind: life-reverse, count: 6, grade: easy..hard, picture: all }
  - { kind: life-pattern, count: 4, type: oscillator }

editions:
  - { profile: home, nameLine: false }
