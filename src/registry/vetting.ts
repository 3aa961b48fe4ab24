/**
 * A plug-in need not have been type-checked. So its shape is checked as it loads, and its functions
 * are wrapped, so that whatever goes wrong later also names the plug-in and the member at fault.
 */

import { z } from "zod";
import { UserError } from "../kit/errors.ts";
import { type Family, loaded } from "../kit/family.ts";
import { Illegible } from "../kit/reader.ts";
import { GaveUp } from "../proof/budget.ts";
import { CLAIMS } from "../proof/record.ts";
import type { Member } from "./catalogue.ts";

type Path = readonly PropertyKey[];

/** Kinds' names go into ids, file names and the names of queues. */
const name = z
  .string()
  .regex(/^[a-z][a-z\d]*(-[a-z\d]+)*$/, "must be small letters and digits, with hyphens between");
const schema = z.custom((value) => value instanceof z.ZodType, "must be a zod schema");
const object = z.looseObject({});
const drawing = z.looseObject({ width: z.number(), height: z.number(), shapes: z.array(object) });
const fitted = z.discriminatedUnion("status", [
  z.looseObject({ status: z.literal("drawn"), drawings: z.array(drawing).min(1).max(2) }),
  z.looseObject({ status: z.literal("too-large"), reason: z.string() }),
]);
const attempt = z.discriminatedUnion("status", [
  z.looseObject({ status: z.literal("made"), puzzle: object, measures: object }),
  z.looseObject({ status: z.enum(["gave-up", "impossible"]), reason: z.string() }),
]);
const passages = z.array(z.looseObject({ type: z.string() }));

/** What each function of a family must give, by the schema that stands for the function. */
const RESULTS = new WeakMap<z.ZodType, z.ZodType>();

function giving(result: z.ZodType = z.unknown()): z.ZodType {
  const member = z.custom((value) => typeof value === "function", "must be a function");
  RESULTS.set(member, result);
  return member;
}

const checkerShape = z.looseObject({
  kind: name,
  puzzle: schema,
  solution: schema,
  rules: z.array(z.string()),
  claims: z.array(z.enum(CLAIMS)).min(1),
  read: giving(object),
  traitsOf: giving(object).optional(),
  addGiven: giving(object).optional(),
  respell: giving(object).optional(),
});

const kindShape = z.looseObject({
  name,
  summary: z.string(),
  generator: z
    .looseObject({
      version: z.int(),
      params: z.custom((value) => value instanceof z.ZodObject, "must be a z.strictObject"),
      needs: giving(z.array(object)).optional(),
      plan: giving(object),
      demands: giving(z.looseObject({ traits: object })),
      misfit: giving(z.string().optional()).optional(),
      steps: giving(z.number().positive()),
      generate: giving(attempt),
    })
    .optional(),
  canonical: giving(z.string()),
  page: z.looseObject({
    title: giving(z.string()),
    text: z.looseObject({ name: z.string(), files: z.looseObject({ en: object }) }),
    draw: giving(fitted),
    drawAnswer: giving(fitted).optional(),
    lesson: giving(passages.min(1)),
    background: giving(passages).optional(),
    hint: giving(z.string()).optional(),
  }),
  reader: z.looseObject({
    readPuzzle: giving(object),
    readAnswer: giving(object).optional(),
    shown: giving(object).optional(),
    shownAnswer: giving(object).optional(),
  }),
  finish: giving(z.array(object)).optional(),
});

const familyShape = z.looseObject({
  name,
  checkers: z.array(checkerShape).min(1),
  kinds: z.array(kindShape).min(1),
  formats: z.looseObject({
    importers: z
      .array(z.looseObject({ reads: z.string(), recognise: giving(), read: giving() }))
      .optional(),
    exporters: z
      .array(z.looseObject({ format: name, kinds: z.array(name), write: giving() }))
      .optional(),
  }),
  commands: z.array(z.looseObject({ usage: z.string(), summary: z.string() })).optional(),
});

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
  return { family, checkers: family.checkers };
}

type Loaded = Family & {
  readonly [Part in "checkers" | "kinds"]: Extract<Family[Part], readonly unknown[]>;
};
type Blame = (path: Path, what: string) => UserError;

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

function firstIssue(shape: z.ZodType, value: unknown): { path: Path; message: string } | undefined {
  const error = (issue: z.core.$ZodRawIssue): string | undefined =>
    issue.code === "invalid_type" ? `must be of the type ${issue.expected}` : undefined;
  const [issue] = shape.safeParse(value, { error, reportInput: true }).error?.issues ?? [];
  return issue && { ...issue, message: issue.input === undefined ? "is missing" : issue.message };
}

/** A copy of `value` in which each function that `shape` knows of reports its own faults. */
function guarded(shape: z.ZodType, value: unknown, path: Path, fault: Blame): unknown {
  if (value === undefined) return value;
  if (shape instanceof z.ZodOptional)
    return guarded(shape.unwrap() as z.ZodType, value, path, fault);
  if (shape instanceof z.ZodArray) {
    const element = shape.element as z.ZodType;
    return (value as unknown[]).map((item, at) => guarded(element, item, [...path, at], fault));
  }
  if (shape instanceof z.ZodObject) {
    const owner = value as Record<string, unknown>;
    const members = Object.entries<z.ZodType>(shape.shape).map(([key, inner]) => {
      const member = typeof owner[key] === "function" ? owner[key].bind(owner) : owner[key];
      return [key, guarded(inner, member, [...path, key], fault)];
    });
    return { ...owner, ...Object.fromEntries(members) };
  }
  const result = RESULTS.get(shape);
  return result ? guardedCall(value as Call, result, (what) => fault(path, what)) : value;
}

type Call = (...values: unknown[]) => unknown;

/** The errors by which a family says something, rather than fails. */
const MEANT = [UserError, GaveUp, Illegible];

function guardedCall(call: Call, result: z.ZodType, fault: (what: string) => UserError): Call {
  const blame = (error: unknown): never => {
    if (MEANT.some((type) => error instanceof type)) throw error;
    const place = (error as Error | undefined)?.stack?.match(/^\s+at (.*)$/m)?.[1];
    throw fault(`threw ${error}${place ? `, at ${place}` : ""}.`);
  };
  return (...values) => {
    let given: unknown;
    try {
      given = call(...values);
    } catch (error) {
      blame(error);
    }
    const issue = firstIssue(result, given);
    if (!issue) return given instanceof Promise ? given.catch(blame) : given;
    const part = z.core.toDotPath(issue.path);
    throw fault(`gave a result ${part ? `whose ${part}` : "that"} ${issue.message}.`);
  };
}
