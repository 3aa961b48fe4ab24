/** German with du, model-written: only what differs from `de`. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const deDu: Translation<typeof en> = {
  "partition.task": "Verteile diese Streifen so, dass jeder Eimer genau {capacity} enthält.",
  "partition.lesson.introduction":
    "Verteile die Streifen so, dass jeder Eimer genau voll wird. Ein Streifen ist ein Stapel fallender Steine; unter ihm steht seine Höhe.",
  "partition.lesson.writing":
    "Im grauen Spielfeld bleibt der schmale Schacht ohne Buchstaben leer. Schreibe die Höhen jedes Eimers auf seine Linie. Was zu hoch für die Seite ist, geht rechts daneben weiter.",
  "partition.lesson.shading":
    "Schraffiere je Stein ein Kästchen, schreibe die Höhe daneben und streiche den Streifen durch. Ungerade Streifen sind dunkler.",
  "partition.ideas.only-way":
    "Notiere die Paare, die die höchsten und die kürzesten Streifen ergänzen. Hat einer nur ein Paar, gehört es zu ihm.",
  "partition.ideas.parity":
    "Zähle die ungeraden Streifen. Eine ungerade Summe braucht einen oder drei: Sind es so viele wie Eimer, bekommt jeder einen. Eine gerade braucht keinen oder zwei: Sind es doppelt so viele, bekommt jeder zwei.",
  "partition.ideas.rivals":
    "Achte auf Rivalen. Braucht eine 15 entweder 2\u00a0+\u00a09 oder 4\u00a0+\u00a07, darf kein anderer Streifen die letzte 2 und die letzte 4 zugleich nehmen.",
  "partition.ideas.trial":
    "Hilft nichts, probiere ein Paar aus. Bleibt später ein Streifen ohne Paar, war es falsch.",
  "partition.background.introduction":
    "In einem Spiel mit fallenden Steinen kommen Steine aus vier Quadraten einzeln herab, und eine Reihe verschwindet, sobald sie voll ist. Angenommen, du kennst alle Steine im Voraus: Lässt sich dann immer sagen, ob das Spielfeld leer werden kann? 2004 zeigten Ron Breukelaar, Erik Demaine, Susan Hohenberger, Hendrik Jan Hoogeboom, Walter Kosters und David Liben-Nowell, dass das so schwer ist, wie Zahlen in Gruppen mit gleicher Summe aufzuteilen. Jedes Eimer-Rätsel ist ein solches Spiel, gebaut nach ihrer Idee.",
  "clear.lesson.introduction":
    "Lass die nummerierten Steine so ins Spielfeld fallen, dass jede Reihe voll wird und verschwindet. Schreibe die Nummer jedes Steins in die vier Felder, auf denen er landet.",
  "clear.rules.dropping":
    "Du darfst einen Stein drehen, aber nicht spiegeln. Dann fällt er senkrecht, bis er aufliegt.",
  "clear.lesson.vanishing.text":
    "Auf dem Papier rückt nichts nach: Streiche eine volle Reihe durch und denke sie dir weg. Spätere Steine fallen durch sie in Lücken, die sie verdeckt hat, und landen sogar teils über, teils unter ihr.",
};
