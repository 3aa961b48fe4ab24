# Children's mazes for Amazon KDP, in the kids design.
# Copy this folder, put in your name, and point the link in pages/well-done.md at your own book.
# The blurb, the rules and the pages are model-written.
title: Twisty Mazes
subtitle: For young explorers
author: Your Name Here
year: 2027
seed: twists-1
design: kids
show: { ids: false, about: false }
pages: { front: [pages/belongs-to.md], back: [pages/well-done.md] }
text:
  book.count.puzzles: { one: "{count} maze", other: "{count} mazes" }
  book.numbers.puzzle: "Maze {number}"
  book.numbers.puzzles: "Mazes {first}–{last}"
  book.lesson.recall: "Forgotten how to play? Look at page {page}."
  maze.lesson.aim: "Start at the circle, and draw a path to the star."
  maze.lesson.rules.walls: "Stay inside the maze. No climbing over walls!"
  maze.lesson.rules.one-route: "Only one path gets there. At a dead end, go back and try another way."
  maze.lesson.rules.weave: "Some paths cross, like a road under a bridge. Go straight over or under. You can't turn there!"
  maze.lesson.advice: "Stuck? Try the way with your finger first, or start at the star and work backward."

# Sections that follow one another under one title make one chapter.
sections:
  - { kind: maze, title: First Steps, count: 12, grade: easy, width: 8..14 }

  - { kind: maze, title: Fun Shapes, count: 1, grade: easy, mask: heart, width: 17 }
  - { kind: maze, title: Fun Shapes, count: 1, grade: easy, mask: apple, width: 17 }
  - { kind: maze, title: Fun Shapes, count: 1, grade: easy, mask: house, width: 17 }
  - { kind: maze, title: Fun Shapes, count: 1, grade: easy, mask: mushroom, width: 19 }
  - { kind: maze, title: Fun Shapes, count: 1, grade: easy, mask: tree, width: 19 }
  - { kind: maze, title: Fun Shapes, count: 1, grade: easy, mask: moon, width: 19 }
  - { kind: maze, title: Fun Shapes, count: 1, grade: medium, mask: duck, width: 23 }
  - { kind: maze, title: Fun Shapes, count: 1, grade: medium, mask: star, width: 25 }
  - { kind: maze, title: Fun Shapes, count: 1, grade: medium, mask: cat, width: 22 }
  - { kind: maze, title: Fun Shapes, count: 1, grade: medium, mask: fish, width: 27 }
  - { kind: maze, title: Fun Shapes, count: 1, grade: medium, mask: rocket, height: 31 }
  - { kind: maze, title: Fun Shapes, count: 1, grade: medium, mask: rabbit, height: 31 }
  - { kind: maze, title: Fun Shapes, count: 1, grade: medium, mask: butterfly, width: 27 }

  - { kind: maze, title: Busy Bees, count: 12, grade: easy..medium, grid: hex, width: 9..17 }
  - { kind: maze, title: Round and Round, count: 12, grade: easy..medium, grid: polar, width: 12..22 }
  - { kind: maze, title: Zigzags, count: 10, grade: easy..medium, grid: triangle, width: 15..27 }
  - { kind: maze, title: Over and Under, count: 11, grade: easy..medium, grid: weave, width: 9..16 }
  - { kind: maze, title: Maze Masters, count: 10, grade: medium..hard, width: 17..24 }

editions:
  - profile: kdp
    trim: 8.5x11
    perPage: 1
    answersPerPage: 4
    cover:
      samples: [21]
      contents: false
      blurb: |
        Grab a pencil and find the way to the star!

        Wind through a rocket, buzz around a honeycomb and duck under bridges. Each of these 80 big mazes has a page to itself. They start simple and get trickier, and all the answers are at the back.
