import { type EvidenceViews, gridView } from "../../../kit/evidence.ts";

/** Its puzzle has two boards, and faults are shown on the earlier. The other kinds have one. */
export const reverseEvidence: EvidenceViews<"life-reverse"> = {
  cells: ({ puzzle: { givens }, solution }, marked) =>
    gridView(solution?.rows.length === givens.length ? solution.rows : givens, marked),
};
