/** Figures that every page must keep within a bound. */

import type { InspectedPage, Inspection } from "./inspection.ts";

export interface Check {
  readonly rule: string;
  readonly passed: boolean;
  /** What was measured, and on which page it was worst. */
  readonly found: string;
}

export interface Limit {
  readonly rule: string;
  readonly side: "least" | "most";
  readonly bound: number;
  readonly unit: string;
  read(page: InspectedPage): number;
}

/** The file's numbers are rounded. */
const ROUNDING = 0.002;

export function least(rule: string, bound: number, unit: string, read: Limit["read"]): Limit {
  return { rule, side: "least", bound, unit, read };
}

export function most(rule: string, bound: number, unit: string, read: Limit["read"]): Limit {
  return { rule, side: "most", bound, unit, read };
}

export function measure(file: Inspection, limits: readonly Limit[]): Check[] {
  const worst = limits.map(() => ({ spare: Infinity, value: 0, page: 0 }));
  for (const page of file.pages()) {
    for (const [at, { side, bound, read }] of limits.entries()) {
      const value = read(page);
      const spare = side === "least" ? value - bound : bound - value;
      if (spare < worst[at].spare) worst[at] = { spare, value, page: page.number };
    }
  }
  return limits.map(({ rule, side, bound, unit }, at) => {
    const { spare, value, page } = worst[at];
    const amount = (figure: number): string => `${Number(figure.toFixed(3))} ${unit}`.trim();
    const isNone = page === 0 || (side === "most" && value < ROUNDING);
    return {
      rule: side === "most" && bound === 0 ? `no ${rule}` : `${rule}: at ${side} ${amount(bound)}`,
      passed: spare > -ROUNDING,
      found: isNone ? "none" : `${amount(value)} on page ${page}`,
    };
  });
}
