/** German with Sie, model-written. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const de: Translation<typeof en> = {
  "partition.title": "Eimer",
  "partition.task": "Verteilen Sie diese Streifen so, dass jeder Eimer genau {capacity} enthält.",
  "partition.lesson.introduction":
    "Verteilen Sie die Streifen so, dass jeder Eimer genau voll wird. Ein Streifen ist ein Stapel fallender Steine; unter ihm steht seine Höhe.",
  "partition.rules.stacking": "Jeder Streifen kommt ungeteilt in einen Eimer.",
  "partition.rules.sums":
    "Jeder Eimer hat einen Buchstaben und fasst die fette Zahl oben an der Skala.",
  "partition.rules.three-strips": "In jeden Eimer kommen genau drei Streifen.",
  "partition.rules.any-strips": "In einen Eimer dürfen beliebig viele Streifen.",
  "partition.rules.one-answer":
    "Es gibt genau eine Lösung, bis auf die Reihenfolge der Eimer und Streifen.",
  "partition.rules.any-answers":
    "Vorsicht: Ein Rätsel kann hier eine Lösung haben, mehrere oder gar keine.",
  "partition.lesson.shading":
    "Schraffieren Sie je Stein ein Kästchen, schreiben Sie die Höhe daneben und streichen Sie den Streifen durch. Ungerade Streifen sind dunkler.",
  "partition.lesson.writing":
    "Im grauen Spielfeld bleibt der schmale Schacht ohne Buchstaben leer. Schreiben Sie die Höhen jedes Eimers auf seine Linie. Was zu hoch für die Seite ist, geht rechts daneben weiter.",
  "partition.lesson.example":
    "Hier lässt die 7 Platz für 4, und das ergibt nur 2\u00a0+\u00a02. Es bleibt 5\u00a0+\u00a03\u00a0+\u00a03.",
  "partition.lesson.game":
    "Hinter jedem Rätsel steckt ein echtes Spiel mit längeren Streifen. Dies ist das Spielfeld des Beispiels, leer und gefüllt. Nur wenn die Streifen genau aufgehen, lässt es sich ganz abräumen.",
  "partition.ideas.heading": "So geht es weiter",
  "partition.ideas.only-way":
    "Notieren Sie die Paare, die die höchsten und die kürzesten Streifen ergänzen. Hat einer nur ein Paar, gehört es zu ihm.",
  "partition.ideas.parity":
    "Zählen Sie die ungeraden Streifen. Eine ungerade Summe braucht einen oder drei: Sind es so viele wie Eimer, bekommt jeder einen. Eine gerade braucht keinen oder zwei: Sind es doppelt so viele, bekommt jeder zwei.",
  "partition.ideas.rivals":
    "Achten Sie auf Rivalen. Braucht eine 15 entweder 2\u00a0+\u00a09 oder 4\u00a0+\u00a07, darf kein anderer Streifen die letzte 2 und die letzte 4 zugleich nehmen.",
  "partition.ideas.trial":
    "Hilft nichts, probieren Sie ein Paar aus. Bleibt später ein Streifen ohne Paar, war es falsch.",
  "partition.hint.first-forced": "Die {height} passt nur zu {others}.",
  "partition.hint.next-forced": "Dann bleibt für die {height} nur {others}.",
  "partition.hint.parity":
    "Von den {odd} ungeraden Streifen bekommt jeder leere Eimer genau {each}.",
  "partition.hint.rivals": "{heights} ließe der {height} kein Paar übrig.",
  "partition.hint.choice":
    "Von den {ways} Möglichkeiten, die {height} zu ergänzen, stimmt {others}.",
  "partition.hint.one-bucket": "In einen Eimer kommt {heights}.",

  "partition.background.heading": "Warum fallende Steine schwer sind",
  "partition.background.introduction":
    "In einem Spiel mit fallenden Steinen kommen Steine aus vier Quadraten einzeln herab, und eine Reihe verschwindet, sobald sie voll ist. Angenommen, Sie kennen alle Steine im Voraus: Lässt sich dann immer sagen, ob das Spielfeld leer werden kann? 2004 zeigten Ron Breukelaar, Erik Demaine, Susan Hohenberger, Hendrik Jan Hoogeboom, Walter Kosters und David Liben-Nowell, dass das so schwer ist, wie Zahlen in Gruppen mit gleicher Summe aufzuteilen. Jedes Eimer-Rätsel ist ein solches Spiel, gebaut nach ihrer Idee.",
  "partition.background.strip.heading": "Aus einer Zahl wird ein Streifen",
  "partition.background.strip.text":
    "Die Steine reichen gerade, um das Spielfeld zu füllen; schon eine Lücke verliert das Spiel. Das lässt keine Freiheit. Ein L öffnet einen Eimer, und danach passt jeder Stein nur an eine Stelle in eben diesem Eimer, bis ein langer Stein ihn schließt. Die Steine 2 bis 4 im Bild können sich wiederholen, und jede Runde macht den Streifen um eins höher. Zu wählen ist immer nur der Eimer für das nächste L.",
  "partition.background.strip.caption":
    "Ein Streifen der Höhe 2, Stein für Stein. In eine Kerbe gelangt ein Quadrat, indem es landet und dann rutscht.",
  "partition.background.lock.heading": "Ein Schloss hält die Reihen fest",
  "partition.background.lock.text":
    "Den Schacht rechts versperrt ein Schloss, in das nur ein T passt. Das T kommt erst nach allen Streifen und einem weiteren L je Eimer; bis dahin kann keine Reihe verschwinden und Platz schaffen. Ist jeder Eimer genau voll, öffnet das T das Schloss, und lange Steine fallen in den Schacht und räumen je vier Reihen ab. Sonst ragt ein Stein heraus, und das Spielfeld wird nie mehr leer.",
  "partition.background.lock.caption":
    "Ein ganzes Spiel mit zwei Eimern, jeder gefüllt mit Streifen der Höhen 2, 2 und 3.",
  "partition.background.lock.stage.start": "Der Anfang",
  "partition.background.lock.stage.full": "Eimer voll",
  "partition.background.lock.stage.open": "Das T passt",
  "partition.background.lock.stage.shaft": "In den Schacht",
  "partition.background.hardness.heading": "Leicht zu prüfen, schwer zu finden",
  "partition.background.hardness.text":
    "Wer dieses Spiel perfekt beherrscht, kann also auch Zahlen aufteilen. Diese Aufgabe heißt 3-PARTITION und ist NP-vollständig: Eine Lösung ist schnell geprüft, doch kein bekanntes Verfahren findet bei vielen Zahlen sicher schnell eine. Ein schnelles Verfahren dafür wäre zugleich eines für Tausende anderer Aufgaben, vom Stundenplan bis zur Lieferroute. Ob es eines gibt, ist das offene P-NP-Problem.",

  "clear.title": "Abräumen",
  "clear.lesson.introduction":
    "Lassen Sie die nummerierten Steine so ins Spielfeld fallen, dass jede Reihe voll wird und verschwindet. Schreiben Sie die Nummer jedes Steins in die vier Felder, auf denen er landet.",
  "clear.rules.order":
    "Die Steine fallen der Reihe nach, zuerst die 1. Die grauen Felder sind schon gefüllt.",
  "clear.rules.dropping":
    "Sie dürfen einen Stein drehen, aber nicht spiegeln. Dann fällt er senkrecht, bis er aufliegt.",
  "clear.rules.vanishing":
    "Eine Reihe verschwindet, sobald sie voll ist, samt ihren grauen Feldern. Die Reihen darüber rücken gemeinsam nach unten und behalten ihre Lücken.",
  "clear.rules.height": "Kein Stein darf über die verbliebenen Reihen hinausragen.",
  "clear.rules.one-answer": "Es gibt genau eine Lösung.",
  "clear.rules.any-answers":
    "Vorsicht: Ein Rätsel kann hier eine Lösung haben, mehrere oder gar keine.",
  "clear.lesson.vanishing.heading": "Wenn eine Reihe verschwindet",
  "clear.lesson.vanishing.text":
    "Auf dem Papier rückt nichts nach: Streichen Sie eine volle Reihe durch und denken Sie sie sich weg. Spätere Steine fallen durch sie in Lücken, die sie verdeckt hat, und landen sogar teils über, teils unter ihr.",
  "clear.lesson.vanishing.caption":
    "So läuft das Beispiel ab. In seiner Lösung ist Reihe c wieder da und teilt Stein 2.",
  "clear.lesson.vanishing.stage.first": "Stein 1 füllt Reihe c.",
  "clear.lesson.vanishing.stage.second": "Ohne c füllt Stein 2 Reihe d.",
  "clear.lesson.vanishing.stage.third": "Stein 3 füllt den Rest.",
  "clear.ideas.fours":
    "Links und rechts einer ganz vollen Spalte müssen ganze Steine passen, also 4, 8 oder 12 Felder.",
  "clear.ideas.narrow-gap":
    "Welcher Stein passt in die engste Lücke? Für ihn muss sie frei bleiben.",
  "clear.ideas.spares":
    "Was gut passt, kann falsch sein, und was eine Lücke verdeckt, richtig. Kleine Spielfelder sind zum Ausprobieren da.",
  "clear.hint.first-column": "Stein 1 landet in Spalte {column}, von links gezählt.",
  "clear.hint.first-columns": "Stein 1 landet in den Spalten {from} bis {to}, von links gezählt.",
  "clear.hint.first-row": "Reihe {row} von unten verschwindet zuerst.",
  "clear.hint.last-column": "Der letzte Stein landet in Spalte {column}.",
  "clear.hint.last-columns": "Der letzte Stein landet in den Spalten {from} bis {to}.",
  "clear.hint.lure": "Stein {piece} passt gut an eine Stelle, die falsch ist.",
  "clear.hint.split": "Eine verschwundene Reihe teilt Stein {piece}.",

  "play.title": "Fallende Steine",
  "play.lesson":
    "Die Steine fallen in der angegebenen Reihenfolge und heißen nach den Buchstaben, denen sie ähneln: I, O, T, L, J, S oder Z. Unterwegs dürfen sie verschoben und gedreht werden, und eine volle Reihe verschwindet. Unter jedem Spielfeld steht das Ziel; es kann auf vielen Wegen erreichbar sein oder auf keinem. Eine Lösung nummeriert die Steine und zeigt die verschwundenen Reihen wieder an ihrem Platz.",
  "play.goal.rows": "Abzuräumende Reihen: {score}.",
  "play.goal.tetrises": "Wie oft vier Reihen auf einmal: {score}.",
  "play.goal.pieces": "Zu setzende Steine: {score}.",
  "play.goal.height": "Höchste erlaubte Reihe: {score}.",
  "play.headroom": "Leere Reihen über dem Spielfeld: {rows}.",
  "play.rotation.instantaneous": "Steine drehen sich um ihre Mitte.",
  "play.rotation.classic": "Klassische Drehung ohne Ausweichen.",
  "play.rotation.srs": "SRS-Drehung mit Ausweichen.",
  "play.rotation.srs-no-kicks": "SRS-Drehung ohne Ausweichen.",
  "play.rotation.drop": "Steine fallen senkrecht.",
  "play.limited-agility": "Ein Schritt oder eine Drehung je gefallener Reihe.",
};
