/** German, model-written. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const de: Translation<typeof en> = {
  title: "Sudoku",

  "rules.aim":
    "Füllen Sie das Gitter so, dass jede Zeile, jede Spalte und jeder dick umrandete Block {symbols} je einmal enthält.",
  "rules.regions":
    "In diesen Rätseln sind die Blöcke unregelmäßige Gebiete, die von den dicken Linien umrandet werden.",
  "rules.size": "In ein Gitter mit {size} × {size} Feldern gehören {symbols}.",
  "rules.some-regions":
    "Wo die dicken Linien unregelmäßige Gebiete umranden, gilt jedes Gebiet als Block.",
  "rules.diagonals":
    "Für jede der beiden grauen Diagonalen gilt dieselbe Regel wie für eine Zeile.",
  "rules.some-diagonals":
    "Sind die beiden Diagonalen grau, gilt für jede dieselbe Regel wie für eine Zeile.",
  "rules.one-solution": "Jedes Rätsel hat genau eine Lösung.",
  "symbols.digits": "die Ziffern 1 bis {last}",
  "symbols.letters": "die Ziffern 1 bis 9 und die Buchstaben A bis {last}",
  "symbols.any": "alle Zeichen",
  "example.start": "Ein erster Schritt im Beispiel, von links oben gezählt:",

  "method.heading": "So fangen Sie an",
  "method.only-place":
    "Wählen Sie eine Ziffer und sehen Sie nach, in welchen Zeilen und Spalten sie schon steht. Bleibt ihr in einem Block nur ein Feld, tragen Sie sie ein. Das geht auch in einer Zeile oder Spalte.",
  "method.only-symbol":
    "Wählen Sie ein leeres Feld und schließen Sie aus, was in seiner Zeile, seiner Spalte und seinem Block schon steht. Bleibt nur eine Ziffer übrig, tragen Sie sie ein.",

  "further.heading": "Wenn Sie nicht weiterkommen",
  "further.marks":
    "Notieren Sie in jedem Feld klein die Ziffern, die noch möglich sind. Das sind seine Kandidaten, und mit den folgenden Mustern lassen sich einige streichen.",
  "method.locked.heading": "Gebundene Kandidaten",
  "method.locked":
    "Liegen in einem Block alle Plätze für eine Ziffer auf einer Linie, fällt sie im Rest dieser Linie weg. Liegen alle Plätze einer Linie in einem Block, fällt sie im Rest dieses Blocks weg.",
  "picture.locked": "Der linke Block hat seine 5 in der obersten Zeile, die anderen also nicht.",
  "method.naked-pair.heading": "Nacktes Paar",
  "method.naked-pair":
    "Haben zwei Felder einer Zeile, einer Spalte oder eines Blocks nur dieselben zwei Kandidaten, fallen diese dort in allen anderen Feldern weg.",
  "method.naked-triple": "Dasselbe gilt für drei Felder, die zusammen nur drei Kandidaten haben.",
  "picture.naked-pair": "Die grauen Felder verbrauchen die 2 und die 7 dieser Zeile.",
  "method.hidden-pair.heading": "Verstecktes Paar",
  "method.hidden-pair":
    "Passen zwei Ziffern in einer Zeile, einer Spalte oder einem Block nur in dieselben zwei Felder, fällt in diesen Feldern alles andere weg.",
  "method.hidden-triple": "Dasselbe gilt für drei Ziffern, denen zusammen nur drei Felder bleiben.",
  "picture.hidden-pair": "In dieser Zeile passen 3 und 8 nur in die grauen Felder.",
  "method.x-wing.heading": "X-Wing",
  "method.x-wing":
    "Passt eine Ziffer in zwei Zeilen nur in dieselben zwei Spalten, fällt sie im Rest dieser Spalten weg. Zeilen und Spalten können die Rollen tauschen.",
  "method.swordfish": "Mit drei Zeilen und drei Spalten heißt das Muster Swordfish.",
  "picture.x-wing": "In der obersten und der untersten Zeile passt die 4 nur in die grauen Felder.",
  "method.xy-wing.heading": "XY-Wing",
  "method.xy-wing":
    "Zwei Felder sehen einander, wenn sie nicht dieselbe Ziffer enthalten dürfen. Ein Feld, das nur die Kandidaten X und Y hat, sieht ein Feld mit nur X und Z und eines mit nur Y und Z. Eines dieser beiden ist Z, also fällt Z in jedem Feld weg, das beide sieht.",
  "method.xyz-wing":
    "Beim XYZ-Wing hat auch das erste Feld ein Z. Dann fällt Z nur in Feldern weg, die alle drei sehen.",
  "picture.xy-wing": "Ob links oben 1 oder 2 steht: Eines der anderen grauen Felder ist eine 3.",
  "method.trial":
    "Manche dieser Rätsel verlangen mehr. Nehmen Sie in einem Feld mit zwei Kandidaten einen davon an. Führt das zum Widerspruch, ist der andere richtig.",

  "hint.only-place.box":
    "Das Feld in Zeile {row}, Spalte {column} ist in seinem Block der einzige Platz für {symbol}.",
  "hint.only-place.region":
    "Das Feld in Zeile {row}, Spalte {column} ist in seinem Gebiet der einzige Platz für {symbol}.",
  "hint.only-place.row":
    "Das Feld in Zeile {row}, Spalte {column} ist in seiner Zeile der einzige Platz für {symbol}.",
  "hint.only-place.column":
    "Das Feld in Zeile {row}, Spalte {column} ist in seiner Spalte der einzige Platz für {symbol}.",
  "hint.only-place.diagonal":
    "Das Feld in Zeile {row}, Spalte {column} ist auf seiner Diagonale der einzige Platz für {symbol}.",
  "hint.only-symbol": "In Zeile {row}, Spalte {column} passt nur {symbol}.",
  "hint.locked": "Wenn es stockt: Alle übrigen Plätze für {symbol} {here} liegen {there}.",
  "hint.naked-pair": "Wenn es stockt: Zwei Felder {here} können nur {symbols} enthalten.",
  "hint.hidden-pair": "Wenn es stockt: {symbols} passen {here} nur in dieselben zwei Felder.",
  "hint.naked-triple": "Wenn es stockt: Drei Felder {here} können nur {symbols} enthalten.",
  "hint.hidden-triple": "Wenn es stockt: {symbols} passen {here} nur in dieselben drei Felder.",
  "hint.x-wing": "Wenn es stockt, hilft ein X-Wing: {symbol} passt {here} nur {there}.",
  "hint.swordfish": "Wenn es stockt, hilft ein Swordfish: {symbol} passt {here} nur {there}.",
  "hint.xy-wing":
    "Wenn es stockt, hilft ein XY-Wing ab Zeile {row}, Spalte {column}. Er schließt {symbol} in Zeile {targetRow}, Spalte {targetColumn} aus.",
  "hint.xyz-wing":
    "Wenn es stockt, hilft ein XYZ-Wing ab Zeile {row}, Spalte {column}. Er schließt {symbol} in Zeile {targetRow}, Spalte {targetColumn} aus.",
  "hint.gift": "In Zeile {row}, Spalte {column} steht {symbol}.",

  "in.row": "in Zeile {row}",
  "in.column": "in Spalte {column}",
  "in.rows": "in den Zeilen {numbers}",
  "in.columns": "in den Spalten {numbers}",
  "in.box": "im Block ab Zeile {row}, Spalte {column}",
  "in.region": "im Gebiet ab Zeile {row}, Spalte {column}",
  "in.falling-diagonal": "auf der Diagonale von links oben",
  "in.rising-diagonal": "auf der Diagonale von rechts oben",
};
