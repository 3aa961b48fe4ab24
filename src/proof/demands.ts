// A job says what each slot's puzzle must claim and how large it must be. Whoever makes the
// candidate, on whatever machine, has no say in that.

import { type Checker, type Fault, type Traits, usualClaimOf } from "./checker.ts";
import type { Claim, KindName, PuzzleOf } from "./record.ts";

export interface Demands {
  /** Default: the checker's usual claim. */
  readonly claim?: Claim;
  /** For each of the checker's traits that the settings decide: its value, or its bounds. */
  readonly traits: Readonly<Record<string, Traits[string] | Bounds>>;
}

/** Both ends are included. */
export interface Bounds {
  readonly least?: number;
  readonly most?: number;
}

export function unmetDemand(
  { claim: due, traits }: Demands,
  checker: Checker,
  claim: Claim,
  puzzle: PuzzleOf<KindName>,
): Fault<"wrong-claim" | "wrong-size"> | undefined {
  const dueClaim = due ?? usualClaimOf(checker);
  if (claim !== dueClaim) {
    return {
      rule: "wrong-claim",
      detail: `It claims ${claim}, but its slot asks for ${dueClaim}.`,
    };
  }
  const found = checker.traitsOf?.(puzzle) ?? {};
  const unmet = Object.keys(traits).find((trait) => !meets(found[trait], traits[trait]));
  if (unmet === undefined) return undefined;
  const detail = `It has ${unmet} ${found[unmet] ?? "none"}, but its slot asks for ${spelt(traits[unmet])}.`;
  return { rule: "wrong-size", detail };
}

type Demand = Demands["traits"][string];

export function meets(value: Traits[string] | undefined, demand: Demand): boolean {
  if (typeof demand !== "object") return value === demand;
  const { least = -Infinity, most = Infinity } = demand;
  return typeof value === "number" && value >= least && value <= most;
}

function spelt(demand: Demand): string {
  if (typeof demand !== "object") return String(demand);
  const { least, most } = demand;
  if (least === undefined) return `at most ${most}`;
  return most === undefined ? `at least ${least}` : `${least} to ${most}`;
}
