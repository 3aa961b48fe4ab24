import { type Phrasebook, phrasebook } from "../../../kit/phrasebook.ts";
import { de } from "./de.ts";
import { en } from "./en.ts";

export const TEXT: Phrasebook<keyof typeof en> = phrasebook("maze", { en, de });
