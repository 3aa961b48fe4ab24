import { phrasebook } from "puzzlepress/kit";
import { de } from "./de.ts";
import { en } from "./en.ts";

export const TEXT = phrasebook<keyof typeof en>("futoshiki", { en, de });
