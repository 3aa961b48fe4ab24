import { requireAtMost } from "../budget.ts";

/** As in DIMACS: variables count from 1, and `-v` says that `v` is false. */
export type Literal = number;
/** At least one of these literals holds. */
export type Clause = readonly Literal[];

/** A formula whose models are a puzzle's solutions, one for one. */
export interface Encoding<Solution> {
  readonly formula: Formula;
  decode(isTrue: (variable: number) => boolean): Solution;
  /** The clause that every model satisfies but the one for this valid solution. */
  exclude(solution: Solution): Clause;
}

/** A few hundred megabytes, counting the solver's copy and the proof checker's. */
const MOST_CLAUSES = 2_000_000;

/** A formula in conjunctive normal form, as it is being written. */
export class Formula {
  readonly clauses: Clause[] = [];
  /** What each variable that is not a mere helper says when it is true. */
  readonly meanings = new Map<number, string>();
  variables = 0;

  variable(meaning?: string): number {
    this.variables++;
    if (meaning !== undefined) this.meanings.set(this.variables, meaning);
    return this.variables;
  }

  add(clause: Clause): void {
    requireAtMost(MOST_CLAUSES, this.clauses.push(clause), "clauses in a formula");
  }

  /**
   * Exactly `count` of the literals hold; one that is listed twice counts twice. This is a
   * sequential counter: after each literal, `moreThan[k]` holds just when more than `k` have so far.
   * Every helper is defined in both directions, so helpers add no models.
   */
  exactly(count: number, literals: readonly Literal[]): void {
    let moreThan: Literal[] = [];
    for (const literal of literals) {
      const before = moreThan;
      moreThan = [];
      for (let k = 0; k <= Math.min(count, before.length); k++) {
        const already = before.slice(k, k + 1);
        const reachedNow = k === 0 ? [literal] : [literal, before[k - 1]];
        moreThan.push(this.either(already, reachedNow));
      }
    }
    if (count > 0) this.add(moreThan.slice(count - 1, count));
    if (count < moreThan.length) this.add([-moreThan[count]]);
  }

  /** A new variable that holds just when any of `any` does, or all of `all` do. */
  private either(any: readonly Literal[], all: readonly Literal[]): Literal {
    const result = this.variable();
    for (const literal of any) this.add([-literal, result]);
    this.add([...all.map((literal) => -literal), result]);
    for (const literal of all) this.add([-result, ...any, literal]);
    return result;
  }
}

/** One clause a line, as both DIMACS and DRUP files have them. */
export function clauseLines(clauses: readonly Clause[]): string {
  return clauses.map((clause) => (clause.length > 0 ? `${clause.join(" ")} 0\n` : "0\n")).join("");
}

export function toDimacs({ clauses, meanings, variables }: Formula, statement: string): string {
  const legend = [...meanings].map(([variable, meaning]) => `c var ${variable} ${meaning}\n`);
  const header = `p cnf ${variables} ${clauses.length}\n`;
  return `c ${statement}\n${legend.join("")}${header}${clauseLines(clauses)}`;
}
