import { phrasebook } from "../../../kit/phrasebook.ts";
import { de } from "./de.ts";
import { en } from "./en.ts";

export const TEXT = phrasebook("tetris", { en, de });
