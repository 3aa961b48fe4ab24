/** Plain data, and JSON that we wrote ourselves but that may have been damaged since. */

import { readFileSync } from "node:fs";
import type { z } from "zod";

/** As it would come back from JSON, and so without the keys that have no value. */
export function asJson(data: unknown): unknown {
  return JSON.parse(JSON.stringify(data ?? null));
}

/** `undefined` for a text that is no JSON, or not of this shape. */
export function parseJsonAs<Value>(schema: z.ZodType<Value>, text: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** The same for a file, which may also be missing. */
export function readJsonAs<Value>(schema: z.ZodType<Value>, file: string): Value | undefined {
  try {
    return parseJsonAs(schema, readFileSync(file, "utf8"));
  } catch {
    return undefined;
  }
}
