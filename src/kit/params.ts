/** Schemas for config values that forgive how people type them: `"12"`, `Hard`, `yes`. */

import { z } from "zod";
import { MOST_CHARACTERS, MUST, readNumber, readOption } from "./typed-values.ts";

export function wholeNumber(least: number, most: number): z.ZodType<number> {
  const error = MUST.beWhole(least, most);
  return z.preprocess(readNumber, z.int({ error, abort: true }).min(least, error).max(most, error));
}

export function decimal(least: number, most: number): z.ZodType<number> {
  const error = `must be a number from ${least} to ${most}`;
  const read = (value: unknown): unknown =>
    typeof value === "string" && /^\s*0[.,]\d+\s*$/.test(value)
      ? Number(value.replace(",", "."))
      : readNumber(value);
  return z.preprocess(read, z.number(error).min(least, error).max(most, error));
}

export function choice<const Option extends string>(options: readonly Option[]): z.ZodType<Option> {
  const read = (value: unknown): unknown => readOption(options, value) ?? value;
  const error = ({ input }: { input?: unknown }): string => MUST.beAmong(options, input);
  return z.preprocess(read, z.enum(options, { error }));
}

const ANSWERS = new Map([
  ...["true", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "no", "off"].map((word) => [word, false] as const),
]);

export function yesOrNo(): z.ZodType<boolean> {
  const read = (value: unknown): unknown =>
    typeof value === "string" ? (ANSWERS.get(value.trim().toLowerCase()) ?? value) : value;
  return z.preprocess(read, z.boolean("must be true or false"));
}

/** Text, where a title of `2027` is text too. */
export function text(mostCharacters = MOST_CHARACTERS): z.ZodType<string> {
  const read = (value: unknown): unknown => (typeof value === "number" ? String(value) : value);
  return z.preprocess(
    read,
    z
      .string(MUST.beText)
      .normalize("NFC")
      .trim()
      .min(1, MUST.beFilled)
      .max(mostCharacters, MUST.beShort(mostCharacters)),
  );
}

/** A path, or the name of something bundled. It is not normalised, as file systems tell forms apart. */
export function source(): z.ZodType<string> {
  return z.string(MUST.beFileName).trim().min(1, MUST.beFilled);
}

/** One such name, or a list of them. A flag lists bundled names as `cat,fish`. */
export function sources(): z.ZodType<string | string[]> {
  const error = "must be a name, a file name, or a list of 1 to 1,000 of them";
  const read = (value: unknown): unknown =>
    typeof value === "string" && /^[\w -]+(,[\w -]+)+$/.test(value) ? value.split(",") : value;
  return z.preprocess(
    read,
    z.union([source(), z.array(source()).min(1, error).max(1000, error)], { error }),
  );
}
