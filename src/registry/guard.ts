/**
 * Schemas that stand for a plug-in's functions, and the wrappers that hold each call to them. So
 * whatever goes wrong, however late, names the member at fault.
 */

import { z } from "zod";
import { UserError } from "../kit/errors.ts";
import { Illegible } from "../kit/reader.ts";
import { GaveUp } from "../proof/budget.ts";

export type Path = readonly PropertyKey[];
export type Blame = (path: Path, what: string) => UserError;

type Call = (...values: unknown[]) => unknown;
type Guard = (value: unknown, path: Path, blame: Blame) => unknown;

/** How to wrap a value, by the schema that stands for it. */
const GUARDS = new WeakMap<z.ZodType, Guard>();

function guarding(shape: z.ZodType, guard: Guard): z.ZodType {
  GUARDS.set(shape, guard);
  return shape;
}

function aFunction(): z.ZodType {
  return z.custom((value) => typeof value === "function", "must be a function");
}

/** A function with this result. */
export function giving(result: z.ZodType): z.ZodType {
  return guarding(aFunction(), (call, path, blame) => (...values: unknown[]) => {
    let given: unknown;
    try {
      given = (call as Call)(...values);
    } catch (error) {
      throw blamed(error, path, blame);
    }
    return checked(result, given, path, blame);
  });
}

/** The same, where the result may come as a promise. */
export function promising(result: z.ZodType): z.ZodType {
  return guarding(aFunction(), (call, path, blame) => async (...values: unknown[]) => {
    let given: unknown;
    try {
      given = await (call as Call)(...values);
    } catch (error) {
      throw blamed(error, path, blame);
    }
    return checked(result, given, path, blame);
  });
}

/** An iterable, which may do its work only as it is walked. */
export function yielding(item: z.ZodType): z.ZodType {
  const shape = z.custom((value) => Symbol.iterator in Object(value), "must be iterable");
  return guarding(shape, function* (items, path, blame) {
    try {
      for (const given of items as Iterable<unknown>) yield checked(item, given, path, blame);
    } catch (error) {
      throw blamed(error, path, blame);
    }
  });
}

/** An object whose shape follows from what it holds. A union would not say which member is wrong. */
export function either(pick: (value: Record<string, unknown>) => z.ZodType): z.ZodType {
  const shape = z.unknown().check(({ value, issues }) => {
    const issue = firstIssue(pick(Object(value)), value);
    if (issue) issues.push({ code: "custom", input: null, ...issue, path: [...issue.path] });
  });
  return guarding(shape, (value, path, blame) => guarded(pick(Object(value)), value, path, blame));
}

export function firstIssue(
  shape: z.ZodType,
  value: unknown,
): { path: Path; message: string } | undefined {
  const error = (issue: z.core.$ZodRawIssue): string | undefined => {
    if (issue.code === "invalid_type") return `must be of the type ${issue.expected}`;
    if (issue.code === "invalid_value") return `must be one of ${issue.values.join(", ")}`;
    if (issue.code === "too_small" && issue.origin === "array") return "must not be empty";
    const options = issue.code === "invalid_union" && (issue.options as unknown[] | undefined);
    return options ? `must be one of ${options.join(", ")}` : undefined;
  };
  const [issue] = shape.safeParse(value, { error, reportInput: true }).error?.issues ?? [];
  if (!issue) return undefined;
  return { path: issue.path, message: issue.input === undefined ? "is missing" : issue.message };
}

/** A copy of `value` in which each function that `shape` knows of reports its own faults. */
export function guarded(shape: z.ZodType, value: unknown, path: Path, blame: Blame): unknown {
  if (value === undefined || !holdsCode(shape)) return value;
  if (shape instanceof z.ZodOptional) {
    return guarded(shape.unwrap() as z.ZodType, value, path, blame);
  }
  if (shape instanceof z.ZodArray) {
    const element = shape.element as z.ZodType;
    return (value as unknown[]).map((item, at) => guarded(element, item, [...path, at], blame));
  }
  if (shape instanceof z.ZodObject) {
    const owner = value as Record<string, unknown>;
    const members = Object.entries<z.ZodType>(shape.shape).map(([key, inner]) => {
      const member = typeof owner[key] === "function" ? owner[key].bind(owner) : owner[key];
      return [key, guarded(inner, member, [...path, key], blame)];
    });
    return { ...owner, ...Object.fromEntries(members) };
  }
  return GUARDS.get(shape)?.(value, path, blame);
}

function holdsCode(shape: z.ZodType): boolean {
  if (shape instanceof z.ZodOptional) return holdsCode(shape.unwrap() as z.ZodType);
  if (shape instanceof z.ZodArray) return holdsCode(shape.element as z.ZodType);
  if (shape instanceof z.ZodObject) return Object.values<z.ZodType>(shape.shape).some(holdsCode);
  return GUARDS.has(shape);
}

/** What the member at `path` gave, if it is a `result`. Any functions in it are guarded in turn. */
function checked(result: z.ZodType, given: unknown, path: Path, blame: Blame): unknown {
  const issue = firstIssue(result, given);
  if (!issue) return guarded(result, given, path, blame);
  const part = z.core.toDotPath(issue.path);
  throw blame(path, `gave a result ${part ? `whose ${part}` : "that"} ${issue.message}.`);
}

/** The errors by which a family says something, rather than fails. */
const MEANT = [UserError, GaveUp, Illegible];

function blamed(error: unknown, path: Path, blame: Blame): unknown {
  if (MEANT.some((type) => error instanceof type)) return error;
  const place = (error as Error | undefined)?.stack?.match(/^\s+at (.*)$/m)?.[1];
  return blame(path, `threw ${error}${place ? `, at ${place}` : ""}.`);
}
