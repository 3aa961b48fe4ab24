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
  maze.lesson.advice.children: "Stuck? Try the way with your finger first, or start at the star and work backward."

sections:
  - { kind: maze, title: First Steps, count: 10, grade: easy, age: 4..6, art: animals }
  - { kind: maze, title: Animal Friends, count: 16, grade: easy, age: 5..7, mask: animals }
  - { kind: maze, title: Under the Sea, count: 8, grade: easy, age: 7, mask: sea }
  - { kind: maze, title: Round and Round, count: 5, grade: easy..medium, age: 6..8, grid: polar, art: [sea, fantasy] }
  - { kind: maze, title: Things That Go, count: 10, grade: easy..medium, age: 8, mask: vehicles }
  - { kind: maze, title: Over and Under, count: 7, grade: easy..medium, age: 6..8, grid: weave, art: vehicles }
  - { kind: maze, title: Snack Time, count: 8, grade: medium, age: 8, grid: hex, mask: food }
  - { kind: maze, title: Hidden Pictures, count: 6, grade: easy, age: 8, picture: [heart, fish, duck, star, house, rabbit] }
  - { kind: maze, title: Maze Masters, count: 10, grade: medium..hard, width: 21..26, walls: thick, mask: [seasons, space] }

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

        Help the mouse find the cheese, wind through a whale and duck under bridges. Each of these 80 big mazes has a page to itself. They start simple and get trickier, and all the answers are at the back.
