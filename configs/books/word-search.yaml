# A word search book for Amazon KDP, in large print, with a bundled theme on every page.
# Copy this file and put in your name. The blurb is model-written.
title: A World of Words
subtitle: Themed word searches in large print
author: Your Name Here
year: 2027
seed: world-1
design: classic
show: { ids: false }

sections:
  - { kind: word-search, themes: all, grade: easy..hard }

editions:
  - profile: kdp
    trim: 8.5x11
    largePrint: true
    cover:
      blurb: |
        Every page has a theme of its own, and the words are better hidden as you go.

        Each word lies in just one place, and each answer is ringed at the back.
