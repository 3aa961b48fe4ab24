import type { Translation } from "puzzlepress/kit";
import type { en } from "./en.ts";

export const de: Translation<typeof en> = {
  title: "Futoshiki",

  "rules.digits":
    "Tragen Sie in jedes Kästchen eine Ziffer ein, sodass jede Ziffer in jeder Zeile und jeder " +
    "Spalte einmal vorkommt. Ist das Gitter vier Kästchen breit, sind es die Ziffern 1 bis 4, bei " +
    "fünf Kästchen 1 bis 5 und so weiter.",
  "rules.signs":
    "Ein Zeichen zwischen zwei Kästchen zeigt mit der Spitze auf die kleinere Ziffer, wie bei " +
    "2 < 3. Wo kein Zeichen steht, darf jede der beiden die kleinere sein.",
  "example.start":
    "Im Beispiel ist das letzte Kästchen der obersten Zeile kleiner als 2, also 1. Für die Zeile " +
    "bleiben 3 und 4. Die erste Spalte hat ihre 3 schon, also beginnt die Zeile mit 4.",

  "method.heading": "So kommen Sie weiter",
  "method.crossing-out":
    "Notieren Sie in jedem Kästchen die möglichen Ziffern. Streichen Sie, was in der Zeile oder " +
    "Spalte schon steht und was ein Zeichen ausschließt: An der Spitze steht nie die größte Ziffer.",
  "method.only-place":
    "Suchen Sie eine Ziffer, für die in einer Zeile oder Spalte nur noch ein Kästchen bleibt.",
  "method.supposing":
    "Geht es nicht weiter, wählen Sie ein Kästchen mit zwei möglichen Ziffern und nehmen Sie eine " +
    "davon an. Bleibt dann bald für ein anderes Kästchen keine übrig, ist die zweite richtig.",

  "hint.crossing-out": "In Zeile {row}, Spalte {column} lässt sich alles außer {digit} streichen.",
  "hint.only-place":
    "Das Kästchen in Zeile {row}, Spalte {column} ist der einzige Platz für eine {digit}.",
  "hint.supposing":
    "In Zeile {row}, Spalte {column} führt alles außer {digit} bald zum Widerspruch.",
  "hint.gift": "In Zeile {row}, Spalte {column} steht eine {digit}.",
};
