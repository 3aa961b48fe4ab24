/** German with du, model-written: only what differs from `de`. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const deDu: Translation<typeof en> = {
  "partition.task": "Verteile diese Streifen so, dass jeder Eimer genau {capacity} enthält.",
  "partition.lesson.introduction":
    "Verteile die Streifen so, dass jeder Eimer genau voll wird. Die Eimer sind die Schächte mit Buchstaben im grauen Spielfeld. Die Streifen daneben bestehen aus fallenden Steinen, und unter jedem steht seine Höhe. Du musst nur addieren.",
  "partition.rules.one-answer":
    "Es gibt genau eine Lösung. Welcher Eimer welche Gruppe bekommt und welchen von zwei gleichen Streifen du nimmst, spielt keine Rolle.",
  "partition.lesson.writing":
    "Schreibe die Höhen jedes Eimers auf seine Linie und streiche benutzte Streifen durch. Ist ein Spielfeld oder ein Streifen zu hoch für die Seite, geht es rechts daneben weiter.",
  "partition.lesson.example":
    "Im Beispiel fasst jeder Eimer 11. Beginne mit dem höchsten Streifen, der 7. Er lässt Platz für 4, und das ergeben nur 2 und 2. Die übrigen drei füllen den zweiten Eimer: 3 + 5 + 3 = 11. In größeren Rätseln gibt es auch Streifen, die einen Eimer genau füllen, ohne dass der Rest noch aufgeht.",
  "partition.background.introduction":
    "In einem Spiel mit fallenden Steinen kommen Steine aus vier Quadraten einzeln herab, und eine Reihe verschwindet, sobald sie voll ist. Angenommen, du kennst alle Steine im Voraus: Lässt sich dann immer sagen, ob das Spielfeld leer werden kann? 2004 zeigten Ron Breukelaar, Erik Demaine, Susan Hohenberger, Hendrik Jan Hoogeboom, Walter Kosters und David Liben-Nowell, dass das so schwer ist, wie Zahlen in Gruppen mit gleicher Summe aufzuteilen. Jedes Eimer-Rätsel ist ein solches Spiel, gebaut nach ihrer Idee.",
  "clear.lesson.introduction":
    "Lass die nummerierten Steine so ins Spielfeld fallen, dass jede Reihe voll wird und verschwindet. Schreibe die Nummer jedes Steins in die vier Felder, auf denen er landet.",
  "clear.rules.dropping":
    "Du darfst einen Stein drehen, aber nicht spiegeln. Dann fällt er senkrecht, bis er aufliegt.",
  "clear.lesson.vanishing.text":
    "Auf dem Papier rückt nichts nach. Streiche deshalb eine volle Reihe durch und denke sie dir von da an weg. Spätere Steine fallen durch sie hindurch und erreichen Lücken, die sie verdeckt hat. Ein Stein kann sogar teils über und teils unter der gestrichenen Reihe landen: Auf dem Papier wirkt er geteilt, doch beim Fallen war er ganz.",
};
