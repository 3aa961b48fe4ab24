/** German with Sie, model-written. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const de: Translation<typeof en> = {
  title: "Labyrinthe",

  "lesson.aim": "Zeichnen Sie eine Linie durch die Gänge vom Kreis bis zum Stern.",
  "lesson.rules.walls":
    "Sie dürfen unterwegs keine Wand überqueren und das Labyrinth nicht verlassen.",
  "lesson.rules.one-route":
    "Genau ein Weg führt ohne Umkehren ans Ziel. Jede andere Abzweigung endet in einer Sackgasse.",
  "lesson.rules.polar": "In einem runden Labyrinth liegt der Stern in der Mitte.",
  "lesson.rules.weave":
    "Wo sich zwei Gänge kreuzen, führt einer unter dem anderen hindurch wie eine Straße unter einer Brücke. Dort geht es nur geradeaus, oben oder unten.",
  "lesson.rules.picture":
    "Verbirgt ein Labyrinth ein Bild, so malen Sie den ganzen Weg aus, um es zu sehen.",
  "lesson.advice":
    "Ein Gang, der geradewegs auf den Stern zuläuft, kann eine Falle sein. Wenn Sie nicht weiterkommen, beginnen Sie beim Stern und markieren Sie jede Sackgasse.",

  "hint.no-forks": "Es gibt keine Abzweigung: Folgen Sie dem Gang.",
  "hint.one-fork": "Gehen Sie an der ersten Abzweigung auf der Seite nach {first}.",
  "hint.two-forks":
    "Gehen Sie an den ersten Abzweigungen auf der Seite nach {first}, dann nach {second}.",
  "hint.three-forks":
    "Gehen Sie an den ersten Abzweigungen auf der Seite nach {first}, dann nach {second}, dann nach {third}.",
  "hint.halfway": "Auf halber Strecke verläuft der Weg {place}.",

  "hint.direction.up": "oben",
  "hint.direction.up-right": "rechts oben",
  "hint.direction.right": "rechts",
  "hint.direction.down-right": "rechts unten",
  "hint.direction.down": "unten",
  "hint.direction.down-left": "links unten",
  "hint.direction.left": "links",
  "hint.direction.up-left": "links oben",

  "hint.place.top-left": "oben links",
  "hint.place.top-centre": "oben in der Mitte",
  "hint.place.top-right": "oben rechts",
  "hint.place.middle-left": "links in der Mitte",
  "hint.place.centre": "in der Mitte",
  "hint.place.middle-right": "rechts in der Mitte",
  "hint.place.bottom-left": "unten links",
  "hint.place.bottom-centre": "unten in der Mitte",
  "hint.place.bottom-right": "unten rechts",
};
