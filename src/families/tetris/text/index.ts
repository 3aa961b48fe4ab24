import { phrasebook } from "../../../kit/phrasebook.ts";
import { de } from "./de.ts";
import { deDu } from "./de-du.ts";
import { en } from "./en.ts";
import { enGB } from "./en-gb.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";

export const TEXT = phrasebook("tetris", { en, "en-GB": enGB, de, "de-du": deDu, fr, es }, [
  "play.goal.rows",
  "play.goal.tetrises",
  "play.goal.pieces",
  "play.goal.height",
]);
