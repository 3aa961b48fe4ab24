// A checker of DRUP proofs (Goldberg and Novikov, 2003). A lemma follows from the clauses before it
// if supposing it false makes unit propagation reach a conflict. A proof is a list of such lemmas
// that leads to the empty clause, so the formula has no model.

import type { Budget } from "../budget.ts";
import type { Clause, Formula, Literal } from "./formula.ts";

/** Says what is wrong with the proof, or nothing if it shows the formula unsatisfiable. */
export function flawInProof(
  { clauses, variables }: Pick<Formula, "clauses" | "variables">,
  lemmas: readonly Clause[],
  budget: Budget,
): string | undefined {
  const isKnown = (literal: Literal): boolean =>
    Number.isInteger(literal) && literal !== 0 && Math.abs(literal) <= variables;
  const known = new Propagator(variables, budget);
  for (const clause of clauses) known.add(clause);
  for (const [index, lemma] of lemmas.entries()) {
    if (!lemma.every(isKnown)) return `Lemma ${index + 1} names an unknown variable.`;
    if (!known.implies(lemma)) return `Lemma ${index + 1} does not follow by unit propagation.`;
    if (lemma.length === 0) return undefined;
    known.add(lemma);
  }
  return "The proof does not reach the empty clause.";
}

/** A literal as an array index. Its negation is `code ^ 1`. */
function codeOf(literal: Literal): number {
  return literal > 0 ? 2 * literal : 1 - 2 * literal;
}

/**
 * Unit propagation with two watched literals. Invariant: a clause is listed under its first two
 * literals, and needs no look until one of those becomes false.
 */
class Propagator {
  private readonly isTrue: Uint8Array;
  private readonly watchers: number[][][];
  /** The true literals, in the order they became so. */
  private readonly trail: number[] = [];
  private isContradictory = false;

  constructor(
    variables: number,
    private readonly budget: Budget,
  ) {
    this.isTrue = new Uint8Array(2 * variables + 2);
    this.watchers = Array.from(this.isTrue, () => []);
  }

  add(clause: Clause): void {
    const codes = clause.map(codeOf);
    if (this.isContradictory || codes.some((code) => this.isTrue[code])) return;
    const open = [...new Set(codes)].filter((code) => !this.isTrue[code ^ 1]);
    if (open.length < 2) {
      this.isContradictory = open.length === 0 || this.conflictsWith(open);
      return;
    }
    this.watchers[open[0]].push(open);
    this.watchers[open[1]].push(open);
  }

  implies(clause: Clause): boolean {
    if (this.isContradictory) return true;
    const settled = this.trail.length;
    const follows = this.conflictsWith(clause.map((literal) => codeOf(-literal)));
    for (const code of this.trail.splice(settled)) this.isTrue[code] = 0;
    return follows;
  }

  /** Makes these literals true, and then all that they force. */
  private conflictsWith(codes: readonly number[]): boolean {
    let next = this.trail.length;
    if (!codes.every((code) => this.assign(code))) return true;
    while (next < this.trail.length) {
      if (!this.visitWatchers(this.trail[next++] ^ 1)) return true;
    }
    return false;
  }

  /** False if the literal is already false. */
  private assign(code: number): boolean {
    if (this.isTrue[code ^ 1]) return false;
    if (!this.isTrue[code]) this.trail.push(code);
    this.isTrue[code] = 1;
    return true;
  }

  /** Finds each clause another literal to watch, or else forces its last. False on a conflict. */
  private visitWatchers(falsified: number): boolean {
    const { isTrue } = this;
    const watchers = this.watchers[falsified];
    this.budget.spend(1 + watchers.length);
    for (let index = watchers.length - 1; index >= 0; index--) {
      const clause = watchers[index];
      const other = clause[0] === falsified ? clause[1] : clause[0];
      if (isTrue[other]) continue;
      let spare = 2;
      while (spare < clause.length && isTrue[clause[spare] ^ 1]) spare++;
      if (spare === clause.length) {
        if (!this.assign(other)) return false;
        continue;
      }
      clause[0] = other;
      clause[1] = clause[spare];
      clause[spare] = falsified;
      this.watchers[clause[1]].push(clause);
      watchers[index] = watchers[watchers.length - 1];
      watchers.pop();
    }
    return true;
  }
}
