/** Ids and series rest on the canonical form. */

import assert from "node:assert/strict";
import type { Case, Sample } from "../fixtures.ts";
import type { Subject } from "../subject.ts";

export function identityCases({ kind, fixtures, records, pair, verified }: Subject): Case[] {
  const formOf = ({ puzzle, solution }: Sample): string => kind.canonical(puzzle, solution);
  const differing: Case = {
    name: "gives different puzzles different canonical forms",
    async run() {
      const [one, other] = (await pair()).map(formOf);
      assert(one !== other, `Two puzzles share the form ${one.slice(0, 200)}`);
    },
  };
  const symmetric: Case = {
    name: "gives a puzzle's symmetries one canonical form",
    async run() {
      for (const record of await records()) {
        for (const [at, image] of (fixtures.symmetries?.(record) ?? []).entries()) {
          // An image that is no puzzle would be a fault of the fixture, not of the form.
          const form = formOf(verified({ claim: record.claim, ...image }));
          assert(form === formOf(record), `Symmetry ${at} has another canonical form.`);
        }
      }
    },
  };
  return fixtures.symmetries ? [differing, symmetric] : [differing];
}
