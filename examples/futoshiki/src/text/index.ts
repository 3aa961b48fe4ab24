import { phrasebook } from "puzzlepress/kit";
import { de } from "./de.ts";
import { deDu } from "./de-du.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";

export const TEXT = phrasebook<keyof typeof en>("futoshiki", { en, de, "de-du": deDu, fr, es });
