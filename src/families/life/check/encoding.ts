import { type Clause, type Encoding, Formula } from "../../../proof/sat/formula.ts";
import type { LifeSolution } from "../schema.ts";
import { boardOf, type Constraint, type Unknown } from "./constraints.ts";
import { DEAD, LIVE } from "./step.ts";

/** Variable `y * width + x + 1` says that the cell is live. Only line counts need helpers. */
export function encodeBoard({ size, givens, windows, lines }: Unknown): Encoding<LifeSolution> {
  const formula = new Formula();
  for (const [y, row] of givens.entries()) {
    for (const [x, symbol] of [...row].entries()) {
      const variable = formula.variable(`cell ${x} ${y} live`);
      if (symbol === LIVE) formula.add([variable]);
      if (symbol === DEAD) formula.add([-variable]);
    }
  }
  for (const window of windows) {
    for (const clause of windowClauses(window)) formula.add(clause);
  }
  for (const { cells, live } of lines) formula.exactly(live, cells.map(variableOf));
  return {
    formula,
    decode: (isTrue) => boardOf(size, (cell) => isTrue(variableOf(cell))),
    exclude: ({ rows }) =>
      Array.from(rows.join(""), (symbol, cell) => (symbol === LIVE ? -1 : 1) * variableOf(cell)),
  };
}

function variableOf(cell: number): number {
  return cell + 1;
}

/** The counts from `least` to `most`. */
type Span = readonly [least: number, most: number];

function windowClauses({ centre, counted, ifDead, ifLive }: Constraint): Clause[] {
  const neighbours = counted.map(variableOf);
  if (centre === undefined) return barredSpans(ifDead).flatMap((span) => bar(span, neighbours, []));
  const always = barredSpans(ifDead.map((isAllowed, count) => isAllowed || ifLive[count]));
  const besides = (allowed: readonly boolean[]): Span[] =>
    barredSpans(allowed).filter(
      ([least, most]) => !always.some(([a, b]) => a === least && b === most),
    );
  return [
    ...always.flatMap((span) => bar(span, neighbours, [])),
    ...besides(ifDead).flatMap((span) => bar(span, neighbours, [variableOf(centre)])),
    ...besides(ifLive).flatMap((span) => bar(span, neighbours, [-variableOf(centre)])),
  ];
}

/** The longest runs of counts that are not allowed. */
function barredSpans(allowed: readonly boolean[]): Span[] {
  const spans: Span[] = [];
  let least = 0;
  for (const [count, isAllowed] of [...allowed, true].entries()) {
    if (!isAllowed) continue;
    if (least < count) spans.push([least, count - 1]);
    least = count + 1;
  }
  return spans;
}

/**
 * Clauses that keep the number of true `variables` out of a span, unless a literal of `unless`
 * holds. The number is in the span just when some `least` of them are true and all but `most` are
 * false, so each such choice gets a clause against it. It recurses once per neighbour: eight deep.
 */
function bar([least, most]: Span, variables: readonly number[], unless: Clause): Clause[] {
  const clauses: Clause[] = [];
  const choose = (from: number, live: number, dead: number, clause: Clause): void => {
    if (live + dead === 0) clauses.push(clause);
    if (live + dead === 0 || live + dead > variables.length - from) return;
    if (live > 0) choose(from + 1, live - 1, dead, [...clause, -variables[from]]);
    if (dead > 0) choose(from + 1, live, dead - 1, [...clause, variables[from]]);
    choose(from + 1, live, dead, clause);
  };
  choose(0, least, variables.length - most, unless);
  return clauses;
}
