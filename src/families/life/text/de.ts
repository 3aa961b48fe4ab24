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
    "John Conways Spiel des Lebens, kurz Life, läuft auf einem Gitter ab. Jede Zelle ist " +
    "entweder lebendig (großer Kreis) oder tot (kleiner Punkt). Ihre Nachbarn sind die acht " +
    "Zellen, die sie an einer Seite oder Ecke berühren. Von einer Generation zur nächsten ändern " +
    "sich alle Zellen gleichzeitig:",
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
  "rules.edges.dead":
    "Hat ein Gitter einen durchgezogenen Rand, so sind und bleiben alle Zellen außerhalb tot.",
  "rules.edges.torus":
    "Hat ein Gitter einen gestrichelten Rand, so sind seine Ränder verbunden: Die linke Spalte " +
    "grenzt an die rechte, die oberste Zeile an die unterste. Auch die vier Ecken sind Nachbarn.",
  "rules.edges.torus.caption":
    "Die Zelle, die links von dieser Spalte geboren wird, erscheint am rechten Rand.",

  "lesson.task.heading": "Ihre Aufgabe",
  "lesson.first-steps.heading": "Die ersten Schritte",
  "lesson.single-clues": "Raten müssen Sie nie: Stets hilft ein einzelner Hinweis weiter.",
  "lesson.supposition.heading": "Wenn kein einzelner Hinweis hilft",
  "lesson.supposition":
    "Raten müssen Sie nie. Nehmen Sie an, eine Zelle sei lebendig oder tot, und notieren Sie, " +
    "was ein Hinweis dann erzwingt. Widerspricht das einem anderen Hinweis, so gilt das " +
    "Gegenteil. Suchen Sie dort, wo sich zwei fast erledigte Hinweise weiße Zellen teilen. Für " +
    "mittlere Rätsel genügt das. In schweren kann die Kette über bis zu vier Hinweise laufen.",

  "reverse.title": "Life rückwärts",
  "reverse.task":
    "Sie sehen eine vollständige Generation (Nachher) und die grauen Zellen der Generation davor " +
    "(Vorher). Markieren Sie jede weiße Zelle als lebendig oder tot. Es gibt genau eine Lösung.",
  "reverse.task.counts":
    "Eine fette Zahl am Ende einer Zeile oder Spalte gibt an, wie viele ihrer Zellen vorher leben.",
  "reverse.clues":
    "Jede Zelle im Gitter Nachher ist ein Hinweis. Lebt sie, so hatte sie vorher 3 lebende " +
    "Nachbarn, oder sie hatte 2 und lebte selbst. Ist sie tot, so traf beides nicht zu.",
  "reverse.steps.1":
    "E3 lebt nachher, hatte also vorher mindestens 2 lebende Nachbarn. Die Zelle liegt am " +
    "durchgezogenen Rand, und E2, D4 und E4 sind tot. Es bleiben nur D2 und D3: Beide leben.",
  "reverse.steps.2":
    "Zwei Nachbarn reichen nicht für eine Geburt. E3 hat also überlebt und lebt auch vorher.",
  "reverse.steps.3":
    "E2 ist vorher tot und lebt nachher, hatte also genau 3 lebende Nachbarn: D2, D3 und E3. Die " +
    "übrigen Nachbarn, D1 und E1, sind tot.",
  "reverse.steps.caption": "Das Beispiel nach diesen Schritten.",
  "reverse.supposition.caption":
    "Angenommen, in diesem Rätsel lebt D3. D2 hat überlebt, darf also außer C1, C2 und D3 keine " +
    "lebenden Nachbarn haben: C3 ist tot. Für D3 bleiben C2, D2 und vielleicht D4, also 2 oder 3 " +
    "Nachbarn. D3 würde überleben, ist nachher aber tot. Also ist D3 schon vorher tot.",

  "still.title": "Stillleben",
  "still.task":
    "Ein Stillleben ist ein Muster, das sich nie ändert: Jede lebende Zelle hat 2 oder 3 lebende " +
    "Nachbarn, und keine tote hat genau 3. Markieren Sie jede weiße Zelle so als lebendig oder " +
    "tot, dass ein Stillleben entsteht. Eine Zahl ist eine tote Zelle und gibt an, wie viele " +
    "ihrer Nachbarn leben. Es gibt genau eine Lösung.",
  "still.task.outside":
    "Die Zellen außerhalb des Gitters sind tot, und auch dort darf nichts geboren werden. Am " +
    "Rand stehen also nie drei lebende Zellen nebeneinander.",
  "still.steps.1":
    "Die 2 auf A5 hat drei Nachbarn. B4 trägt eine Zahl und ist tot, also leben A4 und B5.",
  "still.steps.2":
    "B5 braucht zum Überleben mindestens 2 lebende Nachbarn. A4 ist einer, und von den übrigen " +
    "ist nur noch C4 weiß. Also lebt C4.",
  "still.steps.caption":
    "Das Beispiel nach diesen Schritten. Jede Zelle ist ein Hinweis, mit oder ohne Zahl: Sie " +
    "muss bleiben, wie sie ist.",
  "still.supposition.caption":
    "Angenommen, in diesem Rätsel lebt D3. Dann hat C2 mit B1, B2 und D3 schon alle erlaubten " +
    "Nachbarn, und C1, D1 und D2 sind tot. C1 hat dann aber genau 3 lebende Nachbarn, B1, B2 und " +
    "C2, und würde geboren. Also ist D3 tot.",

  "forward.title": "Life vorwärts",
  "forward.task":
    "Zeichnen Sie die Generationen, die auf den Start folgen, jede in ihr eigenes Gitter. Das " +
    "letzte ist Ihre Lösung. Zählen Sie immer im vorigen Gitter, nie in dem, das Sie gerade " +
    "füllen.",
  "forward.steps.caption":
    "Zählen Sie die lebenden Nachbarn jeder Zelle. Jede 3 lebt in der nächsten Generation, eine " +
    "2 nur dann, wenn sie schon lebte. Alle anderen Zellen sind tot.",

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
  "hint.first-generation": "Lebende Zellen in Generation 1: {live}, davon {born} neu geboren.",
};
