/** Says how hard anyone's puzzle is, by the measure that its kind applies to its own. */

import { stepBudget } from "../kit/budget.ts";
import type { Rating } from "../kit/kind.ts";
import { DEFAULT_STEPS } from "../proof/budget.ts";
import { type CheckOptions, checkRecord, type Unverified } from "../proof/index.ts";
import type { KindName, PuzzleRecord, SolutionOf } from "../proof/record.ts";
import { type Catalogue, loadKind } from "../registry/catalogue.ts";

export type Grading =
  | ({ readonly status: "graded" } & Rating)
  /** The puzzle is sound, but its kind has no grades. */
  | { readonly status: "ungraded"; readonly detail: string }
  | Unverified;

/** Only a verified puzzle is graded: one with two solutions has no difficulty to measure. */
export async function gradeRecord(
  catalogue: Catalogue,
  record: PuzzleRecord,
  options: CheckOptions = {},
): Promise<Grading> {
  const verdict = checkRecord(catalogue.checkers, record, options);
  if (verdict.status !== "verified") return verdict;
  const { name, rate } = await loadKind(catalogue, record.kind);
  if (!rate) return { status: "ungraded", detail: `The kind ${name} has no grades.` };
  if (!verdict.solution) return { status: "ungraded", detail: "It has no solution to find." };
  const budget = stepBudget(options.steps ?? DEFAULT_STEPS);
  const rating = rate(record.puzzle, verdict.solution as SolutionOf<KindName>, budget);
  if (rating) return { status: "graded", grade: rating.grade, score: rating.score };
  if (budget.left >= 0) return { status: "ungraded", detail: "Its form has no grades." };
  const detail = "It is verified, but grading it takes more steps than were granted.";
  return { status: "undecided", rule: "budget-spent", detail };
}
