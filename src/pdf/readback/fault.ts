import type { Verdict } from "../../proof/verdict.ts";

/** Ends the reading of one record with a verdict. */
export class Fault extends Error {
  readonly verdict: Verdict;

  constructor(rule: string, detail: string, status: "refuted" | "undecided" = "refuted") {
    super(detail);
    this.verdict = { status, rule, detail };
  }
}
