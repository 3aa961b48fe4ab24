# German arrowwords for Amazon KDP, each with a solution word.
# Copy this file and put in your name.
# The blurb and the bundled clues are model-written: read them before you sell them.
title: Schwedenrätsel für die Kaffeepause
subtitle: Jedes mit einem Lösungswort
author: Ihr Name
language: de
volume: 1
year: 2027
seed: kaffeepause-1
design: modern
show: { ids: false, about: false }

sections:
  - { kind: arrowword, count: 40, grade: easy..medium, secret: true }

editions:
  - profile: kdp
    trim: a4
    cover:
      blurb: |
        Die Fragen stehen im Gitter, die Pfeile zeigen den Weg: Stift nehmen und anfangen.

        Vierzig ganzseitige Schwedenrätsel, jedes mit einem Lösungswort. Alle Lösungen stehen am Ende des Buches.
