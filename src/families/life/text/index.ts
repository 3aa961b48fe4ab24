import { phrasebook, type Say } from "../../../kit/phrasebook.ts";
import { de } from "./de.ts";
import { en } from "./en.ts";

export type LifeKey = keyof typeof en;
export type SayLife = Say<LifeKey>;

export const TEXT = phrasebook<LifeKey>("life", { en, de });

/** "A", "A and B", "A, B and C". */
export function listed(items: readonly string[], say: SayLife): string {
  if (items.length < 2) return items.join("");
  return say("list.and", { others: items.slice(0, -1).join(", "), last: items[items.length - 1] });
}
