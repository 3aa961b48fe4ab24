import { type Budget, stepBudget } from "../../../../kit/budget.ts";
import type { Attempt, Candidate } from "../../../../kit/kind.ts";
import type { Random } from "../../../../kit/random.ts";
import type { KindName } from "../../../../proof/record.ts";
import type { Extent } from "./layout.ts";
import { type FreeformPlan, isRoomy, MOST_EXCHANGES, openingBox } from "./plan.ts";
import { type Preferences, searchLayout } from "./search.ts";
import { named, obstacleTo } from "./word-set.ts";

/** With more words than this left over, exchanging a few will not place them all. */
const MOST_LEFT_OVER = 10;

export interface Hand {
  readonly words: readonly string[];
  /** Those of them that may not be exchanged. */
  readonly required: readonly string[];
  /** What the others may be exchanged for. */
  readonly library: readonly string[];
}

/** One try at a free-form puzzle. A required word that it cannot place is named. */
export function attemptFreeform<
  Name extends KindName,
  Made extends Candidate<Name> = Candidate<Name>,
>(
  kernel: WebAssembly.Module,
  { words: dealtWords, required, library }: Hand,
  plan: FreeformPlan,
  preferences: Preferences<Made> & { readonly refusal?: string },
  random: Random,
  budget: Budget,
): Attempt<Name> {
  const moves = budget.left;
  for (let words = dealtWords, exchanges = 0; ; exchanges++) {
    const box = openingBox(words, plan);
    const obstacle = obstacleTo(words, box);
    if (obstacle) return { status: "impossible", reason: obstacle };
    budget.spend(moves);
    const search = searchLayout(kernel, words, box, preferences, random, stepBudget(moves));
    if (search.status === "laid-out") return { status: "made", ...search.result };

    const { leftOver } = search;
    const optional = words.filter((word) => !required.includes(word));
    const spares = library.filter((word) => !words.includes(word));
    const isFutile = exchanges === MOST_EXCHANGES || leftOver.length > MOST_LEFT_OVER;
    if (isFutile || optional.length === 0 || spares.length === 0) {
      if (leftOver.length === 0)
        return { status: "gave-up", reason: "no layout would do", detail: preferences.refusal };
      const detail = whyLeftOver(leftOver, words, box);
      return { status: "gave-up", reason: "a word found no place", detail };
    }
    const out = optional.find((word) => leftOver.includes(word)) ?? random.pick(optional);
    const next = words.with(words.indexOf(out), random.pick(spares));
    if (!obstacleTo(next, openingBox(next, plan))) words = next;
  }
}

/** In a roomy box a larger one would not help: it is the words that cannot all cross. */
function whyLeftOver(leftOver: readonly string[], words: readonly string[], box: Extent): string {
  const why = isRoomy(box, words)
    ? "to cross the other words. Add longer words that share their letters, or take some out."
    : `in a box of ${box.width} x ${box.height}. Raise width and height, or use fewer words.`;
  return `${named(leftOver)} found no place ${why}`;
}
