import { phrasebook } from "../../../kit/phrasebook.ts";
import { de } from "./de.ts";
import { deDu } from "./de-du.ts";
import { en } from "./en.ts";
import { enGB } from "./en-gb.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";

export const TEXT = phrasebook<keyof typeof en>(
  "crossword",
  { en, "en-GB": enGB, de, "de-du": deDu, fr, es },
  [
    "kriss-kross.example.grid",
    "crossword.example.grid",
    "crossword.example.clue.1-across",
    "crossword.example.clue.4-across",
    "crossword.example.clue.5-across",
    "crossword.example.clue.1-down",
    "crossword.example.clue.2-down",
    "crossword.example.clue.3-down",
    "arrowword.example.grid",
    "arrowword.example.clue.column-2",
    "arrowword.example.clue.column-3",
    "arrowword.example.clue.column-4",
    "arrowword.example.clue.row-2",
    "arrowword.example.clue.row-3",
    "arrowword.example.clue.row-4",
    "crossword.list-heading.across",
    "crossword.list-heading.down",
  ],
);
