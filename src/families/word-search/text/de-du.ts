/** German with du, model-written: only what differs from `de`. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const deDu: Translation<typeof en> = {
  "rules.aim":
    "Suche jedes Wort der Liste im Gitter und kreise es ein. Jedes Wort steht an genau einer Stelle, in gerader Linie und in Richtung eines der Pfeile unter dem Gitter. Wörter können sich kreuzen und einen Buchstaben teilen.",
  "rules.secret":
    "Stehen unter einem Rätsel leere Striche, verbirgt es eine Botschaft. Wenn du alle Wörter gefunden hast, trage die übrigen Buchstaben Zeile für Zeile von oben ein, bis alle Striche gefüllt sind.",

  "method.heading": "So fängst du an",
  "method.rare":
    "Wähle ein langes Wort und suche seinen seltensten Buchstaben oder einen Doppelbuchstaben.",
  "method.neighbours": "Hast du ihn gefunden, suche ringsum nach dem nächsten Buchstaben.",
  "method.check":
    "Verfolge das Wort bis zum Ende, denn mancher Anfang führt ins Leere. Streiche es dann von der Liste.",
};
