import { type Phrasebook, phrasebook } from "../../../kit/phrasebook.ts";
import { de } from "./de.ts";
import { deDu } from "./de-du.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";

export const TEXT: Phrasebook<keyof typeof en> = phrasebook("word-search", {
  en,
  de,
  "de-du": deDu,
  fr,
  es,
});
