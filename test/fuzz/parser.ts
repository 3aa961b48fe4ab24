/** What is asked of every parser: given any bytes, it gives a value or throws a `UserError`. */

import { readFileSync } from "node:fs";
import { UserError } from "../../src/kit/errors.ts";
import { seededRandom } from "../../src/kit/random.ts";
import { mutated } from "./mutate.ts";

export interface Parser {
  readonly name: string;
  /** Small files that it reads without complaint. */
  readonly samples: readonly (string | Uint8Array)[];
  parse(bytes: Buffer): unknown;
}

export type Trial =
  { readonly status: "read" | "refused" } | { readonly status: "crashed"; readonly error: unknown };

/** Files of test/fixtures, to serve as samples. */
export function fixtures(...names: string[]): Buffer[] {
  return names.map((name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url)));
}

/** Each input has a seed of its own, so any one can be made again from its number. */
export function inputFor({ name, samples }: Parser, number: number): Buffer {
  const files = samples.map((sample) => Buffer.from(sample));
  return mutated(files, seededRandom(`${name} ${number}`));
}

export async function trial(parser: Parser, input: Buffer): Promise<Trial> {
  try {
    await parser.parse(input);
    return { status: "read" };
  } catch (error) {
    return error instanceof UserError ? { status: "refused" } : { status: "crashed", error };
  }
}
