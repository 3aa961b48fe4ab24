/** One entry of a config's `sections`: a kind, a count and that kind's params. */

import { z } from "zod";
import { UserError } from "../kit/errors.ts";
import type { Generator } from "../kit/kind.ts";
import { choice, text, wholeNumber } from "../kit/params.ts";
import type { KindName } from "../proof/record.ts";
import { KINDS } from "../registry.ts";
import { type Ramp, rampBetween, rampEnds } from "./ramp.ts";
import { type Locate, validate, within } from "./validate.ts";

const MOST_PUZZLES = 1_000_000;

export const GENERATORS: ReadonlyMap<KindName, Generator> = new Map(
  KINDS.flatMap(({ name, generator }) => (generator ? [[name, generator] as const] : [])),
);

export function generatorOf(kind: KindName): Generator {
  const generator = GENERATORS.get(kind);
  if (!generator) throw new Error(`The kind ${kind} has no generator.`);
  return generator;
}

export const sectionFields = {
  kind: choice([...GENERATORS.keys()]).describe("the kind of puzzle"),
  count: wholeNumber(1, MOST_PUZZLES).describe("how many puzzles"),
  title: text(200).optional().describe("the section's heading; left out, the kind's own"),
};

export type Params = Readonly<Record<string, unknown>>;

export interface Section {
  readonly kind: KindName;
  readonly count: number;
  readonly title?: string;
  /** The params of the first slot and of the last. They differ only where there is a ramp. */
  readonly ends: readonly [Params, Params];
  paramsAt(slot: number): Params;
  readonly locate: Locate;
}

export function parseSection(value: unknown, locate: Locate): Section {
  const { params: schema } = generatorOf(kindOf(value, locate));
  const anyParams = Object.keys(schema.shape).map((key) => [key, z.unknown().optional()]);
  const outline = z.strictObject({
    ...(Object.fromEntries(anyParams) as object),
    ...sectionFields,
  });
  const { kind, count, title, ...typed } = validate(outline, value, locate);
  const parse = (changes: Params): Params =>
    validate(schema, { ...typed, ...changes }, locate) as Params;

  const ramped = Object.entries(typed).flatMap(([key, param]) => {
    const ends = rampEnds(param);
    return ends ? [{ key, ends }] : [];
  });
  const [first, last] = [0, 1].map((end) =>
    parse(Object.fromEntries(ramped.map(({ key, ends }) => [key, ends[end]]))),
  );
  const ramps = ramped.map(({ key }): [string, Ramp] => {
    const ramp = rampBetween(first[key], last[key], schema.shape[key]);
    if (ramp) return [key, ramp];
    throw new UserError("only grades and numbers can ramp. Give one value.", locate([key]));
  });
  const paramsAt = (slot: number): Params =>
    ramps.length === 0
      ? first
      : parse(Object.fromEntries(ramps.map(([key, ramp]) => [key, ramp(slot, count)])));
  return { kind, count, title, ends: [first, last], paramsAt, locate };
}

function kindOf(value: unknown, locate: Locate): KindName {
  const section = validate(z.looseObject({}), value, locate);
  if (section.kind === undefined) {
    const reason = `it is missing. Choose from: ${[...GENERATORS.keys()].join(", ")}.`;
    throw new UserError(reason, locate(["kind"]));
  }
  return validate(sectionFields.kind, section.kind, within(locate, "kind"));
}
