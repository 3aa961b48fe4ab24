# Every sort of crossword, in one short book: puzzlepress run configs/crosswords.yaml
# No clue comes twice in it, and report.html counts what an editor would look for.
# The bundled clues are model-written: read them before you sell them.
title: A Tour of Crosswords
subtitle: From a child's first to wordplay
seed: tour
design: modern
opener: inline

sections:
  - { kind: crossword, count: 2, title: First Crosswords, words: children, use: 12, grade: easy }
  - { kind: crossword, count: 2, title: Five-Minute Minis, width: 7, grade: easy }
  # The grade picks the clues: plain definitions, then less direct ones, then wordplay.
  - { kind: crossword, count: 3, title: Easy to Hard, width: 15, grade: easy..hard }
  - { kind: crossword, count: 2, title: British Style, style: british, width: 13, grade: medium }
  - { kind: crossword, count: 1, title: In the Kitchen, theme: food, use: 5, width: 13, secret: DINNER }

editions:
  - { profile: home }
