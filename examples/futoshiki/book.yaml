plugins: [./dist/src/index.js]
title: Futoshiki
subtitle: More or less a puzzle book
seed: example

sections:
  - { kind: futoshiki, count: 12, grade: easy..hard }
  - { kind: futoshiki, count: 2, grade: hard, size: 7, title: The big ones }

editions:
  - { profile: home, hints: true }
