/** Turns zod's issues into one message that names the place and the remedy. */

import { z } from "zod";
import { didYouMean, type Place, UserError } from "../kit/errors.ts";
import type { KeyPath } from "./yaml.ts";

/** Says where a key was written: on a line of a file, or as a flag. */
export type Locate = (path: KeyPath) => Place;

export function within(locate: Locate, ...outer: KeyPath): Locate {
  return (path) => locate([...outer, ...path]);
}

/** `sections[0].grade` */
export function keyName(path: KeyPath): string | undefined {
  return z.core.toDotPath(path) || undefined;
}

/** The reverse of `keyName`. */
export function keyPath(key = ""): KeyPath {
  const steps = key.match(/"[^"]*"|[^.[\]]+/g) ?? [];
  return steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step.replaceAll('"', "")));
}

/** For values that come from a program, not from a file. */
export const byKey: Locate = (path) => ({ key: keyName(path) });

const EXPECTED: Readonly<Record<string, string>> = {
  array: "a list, with a `-` before each item",
  object: "a set of `key: value` pairs",
};

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type") {
    return `must be ${EXPECTED[issue.expected] ?? `a ${issue.expected}`}`;
  }
  if (issue.code !== "unrecognized_keys" || !(issue.inst instanceof z.ZodObject)) return undefined;
  const [key] = issue.keys;
  if (/^\w+:\S/.test(key)) return "put a space after the colon.";
  return `this is not known here. ${didYouMean(key, Object.keys(issue.inst.shape))}`;
}

export function validate<Value>(schema: z.ZodType<Value>, value: unknown, locate: Locate): Value {
  const parsed = schema.safeParse(value, { error: explain });
  if (parsed.success) return parsed.data;
  // A misspelt key is often the cause of the other issues.
  const { issues } = parsed.error;
  const stray = issues.find((issue) => issue.code === "unrecognized_keys");
  if (stray) throw new UserError(stray.message, locate([...stray.path, stray.keys[0]]));
  const [{ path, message }] = issues;
  const found = path.reduce((at, step) => (at as Record<PropertyKey, unknown>)?.[step], value);
  const isMissing = found === undefined && message.startsWith("must");
  throw new UserError(isMissing ? `it is missing, and ${message}` : message, locate(path));
}

/** Gives a fault found after validation its place, where its key is one that the user wrote. */
export function placed(error: unknown, locate: Locate): unknown {
  if (!(error instanceof UserError)) return error;
  const { file, key } = error.place;
  if (file !== undefined) return new UserError(error.message, locate([]));
  return new UserError(error.reason, locate(keyPath(key)));
}
