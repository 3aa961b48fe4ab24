/** German with Sie, model-written. */

import type { Translation } from "../../../kit/phrasebook.ts";
import type { en } from "./en.ts";

export const de: Translation<typeof en> = {
  title: "Wortsuche",

  "rules.aim":
    "Suchen Sie jedes Wort der Liste im Gitter und kreisen Sie es ein. Jedes Wort steht an genau einer Stelle, in gerader Linie und in Richtung eines der Pfeile unter dem Gitter. Wörter können sich kreuzen und einen Buchstaben teilen.",
  "rules.backwards":
    "Zeigen Pfeile nach links oder senkrecht nach oben, stehen manche Wörter rückwärts.",
  "rules.spellings":
    "Leerzeichen und Satzzeichen der Liste entfallen im Gitter, und Akzente können fehlen.",
  "rules.within":
    "Ein Wort zählt nicht, wo es nur Teil eines längeren Wortes der Liste ist. Es hat einen eigenen Platz.",
  "rules.secret":
    "Stehen unter einem Rätsel leere Striche, verbirgt es eine Botschaft. Wenn Sie alle Wörter gefunden haben, tragen Sie die übrigen Buchstaben Zeile für Zeile von oben ein, bis alle Striche gefüllt sind.",

  "method.heading": "So fangen Sie an",
  "method.rare":
    "Wählen Sie ein langes Wort und suchen Sie seinen seltensten Buchstaben oder einen Doppelbuchstaben.",
  "method.neighbours": "Haben Sie ihn gefunden, suchen Sie ringsum nach dem nächsten Buchstaben.",
  "method.check":
    "Verfolgen Sie das Wort bis zum Ende, denn mancher Anfang führt ins Leere. Streichen Sie es dann von der Liste.",

  "secret.heading": "Versteckte Botschaft",
  hint: "{word} beginnt in Zeile {row}.",
};
