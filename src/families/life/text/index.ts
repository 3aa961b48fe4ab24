import { phrasebook, type Say } from "../../../kit/phrasebook.ts";
import { de } from "./de.ts";
import { deDu } from "./de-du.ts";
import { en } from "./en.ts";
import { enGB } from "./en-gb.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";

export type LifeKey = keyof typeof en;
export type SayLife = Say<LifeKey>;

export const TEXT = phrasebook<LifeKey>("life", { en, "en-GB": enGB, de, "de-du": deDu, fr, es }, [
  "edges.dead",
  "edges.torus",
  "edges.open",
  "label.generation",
  "pattern.facts.period",
]);

/** "A", "A and B", "A, B and C". */
export function listed(items: readonly string[], say: SayLife): string {
  if (items.length < 2) return items.join("");
  return say("list.and", { others: items.slice(0, -1).join(", "), last: items[items.length - 1] });
}
