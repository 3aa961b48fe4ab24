/** German with du, model-written: only what differs from `de`. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const deDu: Translation<typeof en> = {
  "lesson.aim": "Zeichne eine Linie durch die Gänge vom Kreis bis zum Stern.",
  "lesson.rules.walls":
    "Du darfst unterwegs keine Wand überqueren und das Labyrinth nicht verlassen.",
  "lesson.rules.picture":
    "Verbirgt ein Labyrinth ein Bild, so male den ganzen Weg aus, um es zu sehen.",
  "lesson.advice":
    "Ein Gang, der geradewegs auf den Stern zuläuft, kann eine Falle sein. Wenn du nicht weiterkommst, beginne beim Stern und markiere jede Sackgasse.",
  "lesson.advice.children": "Probiere den Weg zuerst mit dem Finger. Kehr in einer Sackgasse um.",
};
