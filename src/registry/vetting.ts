/**
 * A plug-in need not have been type-checked. So its shape is checked as it loads, and its functions
 * are wrapped, so that whatever goes wrong later also names the plug-in and the member at fault.
 */

import { z } from "zod";
import { UserError } from "../kit/errors.ts";
import { type Family, loaded } from "../kit/family.ts";
import type { Generator, Kind } from "../kit/kind.ts";
import type { Checker } from "../proof/checker.ts";
import type { Member } from "./catalogue.ts";
import { familyShape } from "./family-shape.ts";
import { type Blame, firstIssue, guarded, type Path } from "./guard.ts";

export function pluginFault(module: string, reason: string): UserError {
  return new UserError(`the plug-in ${module} ${reason}`);
}

/** Throws a `UserError` that names the first member at fault. */
export async function vetted(exported: unknown, module: string): Promise<Member> {
  const fault = (path: Path, what: string): UserError =>
    pluginFault(module, `is faulty: ${z.core.toDotPath(path) || "its default export"} ${what}`);
  const whole = await withPartsLoaded(exported as Family, fault);
  const issue = firstIssue(familyShape, whole);
  if (issue) throw fault(issue.path, `${issue.message}.`);
  const family = guarded(familyShape, whole, [], fault) as Loaded;
  requirePairs(family, fault);
  const { checkers } = family;
  const kinds = family.kinds.map((kind, at) =>
    heldToSchemas(kind, checkers, (what) => fault(["kinds", at, "generator", "generate"], what)),
  );
  return { family: { ...family, kinds }, checkers };
}

type Loaded = Family & {
  readonly [Part in "checkers" | "kinds"]: Extract<Family[Part], readonly unknown[]>;
};

async function withPartsLoaded(family: Family, fault: Blame): Promise<unknown> {
  if (typeof family !== "object" || family === null) return family;
  const parts: Record<string, unknown> = { formats: {} };
  for (const part of ["checkers", "kinds", "formats"] as const) {
    if (family[part] === undefined) continue;
    parts[part] = await loaded<object>(family[part]).catch((error) => {
      throw fault([part], `could not be loaded. ${error}`);
    });
  }
  return { ...family, ...parts };
}

function requirePairs({ checkers, kinds }: Loaded, fault: Blame): void {
  for (const [at, { name, generator }] of kinds.entries()) {
    const own = checkers.findIndex(({ kind }) => kind === name);
    if (own < 0) throw fault(["kinds", at], `has no checker. Add one whose kind is "${name}".`);
    if (generator && !checkers[own].traitsOf) {
      throw fault(["checkers", own, "traitsOf"], "is missing, and its generator needs it.");
    }
  }
  const lone = checkers.findIndex(({ kind }) => !kinds.some(({ name }) => name === kind));
  if (lone >= 0) throw fault(["checkers", lone], "checks a kind that is not among its kinds.");
}

/** Otherwise the next member to meet a malformed puzzle would get the blame for it. */
function heldToSchemas(
  kind: Kind,
  checkers: readonly Checker[],
  fault: (what: string) => UserError,
): Kind {
  const { generator } = kind;
  const checker = checkers.find((own) => own.kind === kind.name);
  if (!generator || !checker) return kind;
  const candidate = z.object({ puzzle: checker.puzzle, solution: checker.solution.optional() });
  const generate: Generator["generate"] = (...values) => {
    const attempt = generator.generate(...values);
    const issue = attempt.status === "made" && firstIssue(candidate, attempt);
    if (!issue) return attempt;
    const part = z.core.toDotPath(issue.path);
    throw fault(`gave a result whose ${part} does not fit its checker's schema: ${issue.message}.`);
  };
  return { ...kind, generator: { ...generator, generate } };
}
