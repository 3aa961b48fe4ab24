/** German with du, model-written: only what differs from `de`. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const deDu: Translation<typeof en> = {
  "lesson.task.heading": "Deine Aufgabe",
  "lesson.single-clues": "Raten musst du nie: Stets hilft ein einzelner Hinweis weiter.",
  "lesson.supposition":
    "Nimm an, eine Zelle sei lebendig oder tot, und notiere die Folgen. Bei einem Widerspruch gilt das Gegenteil. Suche, wo sich fast erledigte Hinweise berühren. Schwere Rätsel verketten bis zu vier.",

  "reverse.task":
    "Aus Vorher wurde in einer Generation Nachher. Markiere jede weiße Zelle als lebendig oder tot. Es gibt genau eine Lösung.",

  "still.task":
    "Ein Stillleben ändert sich nie: Jede lebende Zelle hat 2 oder 3 lebende Nachbarn, und keine tote hat genau 3. Markiere die weißen Zellen so, dass eines entsteht. Eine Zahl ist eine tote Zelle mit so vielen lebenden Nachbarn. Es gibt genau eine Lösung.",

  "forward.task":
    "Zeichne die Generationen nach dem Start, jede in ihr eigenes Gitter. Die Kreise genügen. Zähle immer im vorigen Gitter, nie in dem, das du gerade füllst.",
  "forward.task.secret":
    "Die letzten Gitter ergeben ein Lösungswort, jedes Rätsel ein Zeichen. Schreibe es in das getönte Kästchen unter dem Rätsel, und übertrage die schon gefundenen.",
  "forward.steps.caption":
    "Zähle die lebenden Nachbarn jeder Zelle. Jede 3 lebt in der nächsten Generation, eine 2 nur dann, wenn sie schon lebte. Alle anderen Zellen sind tot. Hier erscheint ein T.",

  "pattern.lesson.heading": "So liest du die Einträge",
  "pattern.lesson.entries":
    "Jeder Eintrag zeigt die Phasen eines Objekts, nach Generationen nummeriert; tote Zellen bleiben leer. Gezählt sind die Zellen der ersten Phase. Die Namen sind die üblichen englischen. Darunter steht der apgcode, unter dem Kataloge auch namenlose Objekte führen. Decke die nächste Phase ab und bestimme sie selbst.",

  "hint.look": "Betrachte {clue}: {facts}.",
  "hint.suppose-live":
    "Nimm an, {cell} sei lebendig, und prüfe nacheinander {clues}: Das führt zum Widerspruch, also ist {cell} tot.",
  "hint.suppose-dead":
    "Nimm an, {cell} sei tot, und prüfe nacheinander {clues}: Das führt zum Widerspruch, also ist {cell} lebendig.",
};
