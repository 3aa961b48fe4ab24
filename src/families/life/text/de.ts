/** German with Sie, model-written. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const de: Translation<typeof en> = {
  "label.start": "Start",
  "label.generation": "Generation {number}",
  "label.before": "Vorher",
  "label.after": "Nachher",
  "label.neighbours": "Nachbarn",
  "list.and": "{others} und {last}",

  "edges.dead": "Zellen außerhalb des Gitters sind immer tot.",
  "edges.torus": "Die Ränder sind verbunden: links mit rechts, oben mit unten.",
  "edges.open": "Weder im Gitter noch außerhalb darf eine Zelle geboren werden.",

  "rules.introduction":
    "In John Conways Spiel des Lebens, kurz Life, ist jede Zelle lebendig (Kreis) oder tot " +
    "(Punkt). Ihre Nachbarn sind die acht Zellen ringsum. Mit jeder Generation ändern sich alle " +
    "zugleich:",
  "rules.birth": "Eine tote Zelle mit genau 3 lebenden Nachbarn wird geboren.",
  "rules.survival": "Eine lebende Zelle mit 2 oder 3 lebenden Nachbarn überlebt.",
  "rules.death": "Jede andere Zelle stirbt oder bleibt tot.",
  "rules.cases.born": "3: geboren",
  "rules.cases.survives": "2: überlebt",
  "rules.cases.too-few": "1: stirbt",
  "rules.cases.too-many": "4: stirbt",
  "rules.cases.caption":
    "Die Zahl der lebenden Nachbarn entscheidet, was aus der mittleren Zelle wird.",
  "rules.blinker.caption":
    "In einer Dreierreihe haben die Enden je einen Nachbarn und sterben, die Mitte überlebt, und " +
    "die Zellen darüber und darunter haben drei und werden geboren. Danach geschieht dasselbe " +
    "quer.",
  "rules.edges.torus":
    "Hat ein Gitter einen gestrichelten Rand, so sind seine Ränder verbunden: Die linke Spalte " +
    "grenzt an die rechte, die oberste Zeile an die unterste. Auch die vier Ecken sind Nachbarn.",
  "rules.edges.torus.caption":
    "Die Zelle, die links von dieser Spalte geboren wird, erscheint am rechten Rand.",

  "lesson.task.heading": "Ihre Aufgabe",
  "lesson.single-clues": "Raten müssen Sie nie: Stets hilft ein einzelner Hinweis weiter.",
  "lesson.supposition.heading": "Wenn kein einzelner Hinweis hilft",
  "lesson.supposition":
    "Nehmen Sie an, eine Zelle sei lebendig oder tot, und notieren Sie die Folgen. Bei einem " +
    "Widerspruch gilt das Gegenteil. Suchen Sie, wo sich fast erledigte Hinweise berühren. " +
    "Schwere Rätsel verketten bis zu vier.",

  "reverse.title": "Life rückwärts",
  "reverse.task":
    "Aus Vorher wurde in einer Generation Nachher. Markieren Sie jede weiße Zelle als lebendig " +
    "oder tot. Es gibt genau eine Lösung.",
  "reverse.task.counts": "Fette Zahlen zählen die lebenden Zellen ihrer Zeile oder Spalte.",
  "reverse.task.picture": "Es entsteht ein Bild.",
  "reverse.clues":
    "Jede Zelle in Nachher ist ein Hinweis. Sie lebt genau dann, wenn sie vorher 3 lebende " +
    "Nachbarn hatte, oder 2 hatte und selbst lebte.",
  "reverse.steps.1":
    "Im Beispiel lebt E3 nachher. Nur D2 und D3 kommen als Nachbarn infrage, also lebten beide. " +
    "Für eine Geburt ist das zu wenig: Auch E3 lebte.",
  "reverse.steps.2": "E2 wurde aus D2, D3 und E3 geboren. Also waren D1 und E1 tot.",
  "reverse.supposition":
    "Angenommen, im Beispiel lebte B1. C1 ist nachher tot, also war B2 nicht sein dritter " +
    "Nachbar. Dann hatte C3 aber genau drei, B4, D2 und D3, und müsste leben. Also war B1 tot.",

  "still.title": "Stillleben",
  "still.task":
    "Ein Stillleben ändert sich nie: Jede lebende Zelle hat 2 oder 3 lebende Nachbarn, und keine " +
    "tote hat genau 3. Markieren Sie die weißen Zellen so, dass eines entsteht. Eine Zahl ist " +
    "eine tote Zelle mit so vielen lebenden Nachbarn. Es gibt genau eine Lösung.",
  "still.task.outside":
    "Auch außerhalb des dicken Randes darf nichts geboren werden. An einem geraden Rand leben " +
    "also nie drei Zellen nebeneinander.",
  "still.steps.1":
    "Im Beispiel hat die 2 auf A5 drei Nachbarn. B4 trägt eine Zahl und ist tot, also leben A4 und B5.",
  "still.steps.2":
    "Jede Zelle ist ein Hinweis, auch ohne Zahl. B5 braucht zum Überleben 2 lebende Nachbarn. A4 " +
    "ist einer, und von den übrigen ist nur noch C4 weiß. Also lebt C4.",
  "still.supposition":
    "Angenommen, im Beispiel lebt A1. Zum Überleben braucht es B1 und B2. Dann hat die 2 auf A2 " +
    "aber drei lebende Nachbarn. Also ist A1 tot.",

  "forward.title": "Life vorwärts",
  "forward.task":
    "Zeichnen Sie die Generationen nach dem Start, jede in ihr eigenes Gitter. Die Kreise " +
    "genügen. Zählen Sie immer im vorigen Gitter, nie in dem, das Sie gerade füllen.",
  "forward.task.picture":
    "Das letzte Gitter zeigt ein Bild, einen Buchstaben oder eine Ziffer. Mit etwas Abstand " +
    "sieht man es am besten.",
  "forward.task.margin":
    "Der äußerste Ring des letzten Gitters bleibt leer. Dort gibt es nichts zu zählen.",
  "forward.task.secret":
    "Die letzten Gitter ergeben ein Lösungswort, jedes Rätsel ein Zeichen. Schreiben Sie es in " +
    "das getönte Kästchen unter dem Rätsel, und übertragen Sie die schon gefundenen.",
  "forward.steps.caption":
    "Zählen Sie die lebenden Nachbarn jeder Zelle. Jede 3 lebt in der nächsten Generation, eine " +
    "2 nur dann, wenn sie schon lebte. Alle anderen Zellen sind tot. Hier erscheint ein T.",
  "secret.prompt": "Was das letzte Gitter zeigt, kommt ins getönte Kästchen:",

  "pattern.title": "Bestimmungsbuch für Life",
  "pattern.lesson.heading": "So lesen Sie die Einträge",
  "pattern.lesson.soups":
    "Verstreut man lebende Zellen zufällig auf einem endlosen Gitter, so legt sich der Aufruhr " +
    "fast immer nach einigen hundert Generationen. Übrig bleiben einzelne Objekte dreier Arten:",
  "pattern.lesson.still-life": "Ein Stillleben ändert sich nie. Seine Periode ist 1.",
  "pattern.lesson.oscillator":
    "Ein Oszillator kehrt am selben Ort zu seiner Form zurück. Seine Periode ist die Zahl der " +
    "Generationen, die er dafür braucht.",
  "pattern.lesson.spaceship":
    "Ein Raumschiff kehrt an einem anderen Ort zu seiner Form zurück und reist so immer weiter.",
  "pattern.lesson.entries":
    "Jeder Eintrag zeigt die Phasen eines Objekts, nach Generationen nummeriert; tote Zellen " +
    "bleiben leer. Gezählt sind die Zellen der ersten Phase. Die Namen sind die üblichen " +
    "englischen. Darunter steht der apgcode, unter dem Kataloge auch namenlose Objekte führen. " +
    "Decken Sie die nächste Phase ab und bestimmen Sie sie selbst.",

  "pattern.type.still-life": "Stillleben",
  "pattern.type.oscillator": "Oszillator",
  "pattern.type.spaceship": "Raumschiff",
  "pattern.facts.period": "Periode {period}, {cells} Zellen",
  "pattern.facts.moves": "Zieht je Periode {ways}",
  "pattern.facts.phases": {
    one: "Gezeigt ist die erste Phase",
    other: "Gezeigt sind die ersten {count} Phasen",
  },
  "pattern.way.left": "{distance} nach links",
  "pattern.way.right": "{distance} nach rechts",
  "pattern.way.up": "{distance} nach oben",
  "pattern.way.down": "{distance} nach unten",

  "hint.look": "Betrachten Sie {clue}: {facts}.",
  "hint.live": { one: "{cells} ist lebendig", other: "{cells} sind lebendig" },
  "hint.dead": { one: "{cells} ist tot", other: "{cells} sind tot" },
  "hint.suppose-live":
    "Nehmen Sie an, {cell} sei lebendig, und prüfen Sie nacheinander {clues}: Das führt zum " +
    "Widerspruch, also ist {cell} tot.",
  "hint.suppose-dead":
    "Nehmen Sie an, {cell} sei tot, und prüfen Sie nacheinander {clues}: Das führt zum " +
    "Widerspruch, also ist {cell} lebendig.",
  "hint.clue.cell": "{cell} samt Nachbarn",
  "hint.clue.outside": "die Zelle außerhalb des Gitters neben {cell}",
  "hint.clue.row": "Zeile {row}",
  "hint.clue.column": "Spalte {column}",
  "hint.all-given": "Alle Zellen sind vorgegeben.",
  "hint.later": "So geht es weiter, bis kein einzelner Hinweis mehr hilft.",
  "hint.first-generation": "Lebende Zellen in Generation 1: {live}, davon {born} neu geboren.",
  "hint.by-row": "Lebende Zellen je Zeile, von oben: {counts}.",
};
