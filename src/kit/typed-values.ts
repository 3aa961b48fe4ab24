/** How people type numbers and choices, in a config or after a flag, and what they are told if it fails. */

import { didYouMean } from "./errors.ts";

export const MOST_CHARACTERS = 1000;

export const MUST = {
  beText: "must be text",
  beFileName: "must be a file name",
  beFilled: "must not be empty",
  beShort: (most: number): string => `must be at most ${most} characters`,
  beWhole: (least: number, most: number): string =>
    `must be a whole number from ${least} to ${most.toLocaleString("en")}`,
  beAmong: (options: readonly string[], input: unknown): string =>
    typeof input === "string"
      ? `"${input}" is not known. ${didYouMean(input, options)}`
      : `must be one of ${options.join(", ")}`,
};

/** The number that a numeral stands for. Any other value is left as it is. */
export function readNumber(value: unknown): unknown {
  const isNumeral =
    typeof value === "string" && /^\s*[-+]?\d+([.,]\d{1,2}|\.\d{4,})?\s*$/.test(value);
  return isNumeral ? Number(value.replace(",", ".")) : value;
}

/** The option that is meant, whatever its case, and with spaces or underscores for its hyphens. */
export function readOption<Option extends string>(
  options: readonly Option[],
  value: unknown,
): Option | undefined {
  const loosely = (name: string): string =>
    name
      .trim()
      .toLowerCase()
      .replace(/[\s_]+/g, "-");
  return options.find((option) => typeof value === "string" && loosely(option) === loosely(value));
}
