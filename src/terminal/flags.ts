import { UserError } from "../kit/errors.ts";

/** As much of a zod schema as a flag needs. */
export interface FlagSchema<Value> {
  safeParse(typed: unknown):
    | { readonly success: true; readonly data: Value }
    | {
        readonly success: false;
        readonly error: { readonly issues: readonly { message: string }[] };
      };
}

/** A yargs `coerce` that reads a flag as the config would read the same value. */
export function flag<Value>(name: string, schema: FlagSchema<Value>): (typed: unknown) => Value {
  return (typed) => {
    const parsed = schema.safeParse(typed);
    if (parsed.success) return parsed.data;
    throw new UserError(parsed.error.issues[0].message, { key: `--${name}` });
  };
}

export interface ValueFlag<Value> {
  readonly type: "string";
  readonly requiresArg: true;
  readonly describe: string;
  readonly coerce: (typed: unknown) => Value;
}

/** The yargs option for a flag that takes one value. */
export function valueFlag<Value>(
  name: string,
  schema: FlagSchema<Value>,
  describe: string,
): ValueFlag<Value> {
  return { type: "string", requiresArg: true, describe, coerce: flag(name, schema) };
}

export const jsonFlag = {
  type: "boolean",
  describe: "Make standard output machine-readable",
} as const;

export const endFlags = {
  start: {
    type: "string",
    requiresArg: true,
    describe:
      "Where a drawn or typed maze starts: column,row from 0,0, or a corner such as top-left",
  },
  goal: { type: "string", requiresArg: true, describe: "Where it ends, in the same way" },
} as const;
