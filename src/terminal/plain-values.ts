/**
 * Readers for `valueFlag` that take what their namesakes in `kit/params.ts` take. They are for a
 * command that needs no other schema, and would spend much of its time on loading zod.
 */

import { MOST_CHARACTERS, MUST, readNumber, readOption } from "../kit/typed-values.ts";
import type { FlagSchema } from "./flags.ts";

type Parsed<Value> = ReturnType<FlagSchema<Value>["safeParse"]>;

export function wholeNumber(least: number, most: number): FlagSchema<number> {
  return {
    safeParse(typed) {
      const data = readNumber(typed);
      const isWhole = typeof data === "number" && Number.isSafeInteger(data);
      if (isWhole && data >= least && data <= most) return { success: true, data };
      return refusal(MUST.beWhole(least, most));
    },
  };
}

export function choice<const Option extends string>(
  options: readonly Option[],
): FlagSchema<Option> {
  return {
    safeParse(typed) {
      const data = readOption(options, typed);
      return data === undefined ? refusal(MUST.beAmong(options, typed)) : { success: true, data };
    },
  };
}

export function text(): FlagSchema<string> {
  return {
    safeParse(typed) {
      if (typeof typed !== "string") return refusal(MUST.beText);
      const data = typed.normalize("NFC").trim();
      return [...data].length > MOST_CHARACTERS
        ? refusal(MUST.beShort(MOST_CHARACTERS))
        : filled(data);
    },
  };
}

export function source(): FlagSchema<string> {
  return {
    safeParse: (typed) =>
      typeof typed === "string" ? filled(typed.trim()) : refusal(MUST.beFileName),
  };
}

function filled(data: string): Parsed<string> {
  return data === "" ? refusal(MUST.beFilled) : { success: true, data };
}

function refusal(message: string): Parsed<never> {
  return { success: false, error: { issues: [{ message }] } };
}
