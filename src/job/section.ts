/** One entry of a config's `sections`: a kind, a count and that kind's params. */

import { z } from "zod";
import { type Locate, placed, validate, within } from "../io/validate.ts";
import { UserError } from "../kit/errors.ts";
import type { Generator } from "../kit/kind.ts";
import { choice, text, wholeNumber, yesOrNo } from "../kit/params.ts";
import { OPENERS, type Opener } from "../proof/record.ts";
import {
  type Catalogue,
  type KnownKind,
  type LoadedCatalogue,
  loadKinds,
  noSuchKind,
} from "../registry/catalogue.ts";
import { type Ramp, rampBetween, rampEnds } from "./ramp.ts";
import { type ThemeSource, themesField } from "./themes.ts";

const MOST_PUZZLES = 1_000_000;

export type GeneratedKind = KnownKind & { readonly generator: Generator };

/** The kinds that a section can ask for. */
export function generatedKinds({ kinds }: LoadedCatalogue): GeneratedKind[] {
  return [...kinds.values()].filter((kind): kind is GeneratedKind => kind.generator !== undefined);
}

/** The families that these sections need, or all of them if one asks for what cannot be generated. */
export async function loadGenerated(
  catalogue: Catalogue,
  typed: readonly unknown[],
): Promise<LoadedCatalogue> {
  const loaded = await loadKinds(catalogue, typed);
  return typed.every((name) => findGenerated(loaded, name)) ? loaded : loadKinds(catalogue);
}

/** The kind that a user means, however they typed its name. */
export function findGenerated(
  catalogue: LoadedCatalogue,
  typed: unknown,
): GeneratedKind | undefined {
  const kinds = generatedKinds(catalogue);
  const { data } = choice(kinds.map(({ name }) => name)).safeParse(typed);
  return kinds.find(({ name }) => name === data);
}

export function requireGenerated(catalogue: LoadedCatalogue, typed: unknown): GeneratedKind {
  const kind = findGenerated(catalogue, typed);
  if (kind) return kind;
  const names = generatedKinds(catalogue).map(({ name }) => name);
  if (typeof typed === "string" && !catalogue.kinds.has(typed)) throw noSuchKind(typed, names);
  const fault = typed === undefined ? "it is missing" : "no such puzzles can be generated";
  throw new UserError(`${fault}. Choose from: ${names.join(", ")}.`);
}

/** The keys of every section, beside its kind. */
export const sectionFields = {
  count: wholeNumber(1, MOST_PUZZLES).describe("how many puzzles"),
  title: text(200).optional().describe("the section's heading; left out, the kind's own"),
  from: choice(["stock"]).optional().describe("stock takes unused puzzles of the series first"),
  opener: choice(OPENERS).optional().describe("how it opens: page, inline or none"),
  patient: yesOrNo().optional().describe("search for longer before giving up on rare puzzles"),
};

/** The further keys that follow from what the kind can do. */
export function fieldsOf({ generator }: GeneratedKind): z.ZodRawShape {
  return generator.withTheme ? themesField : {};
}

export type Params = Readonly<Record<string, unknown>>;

export interface Section {
  readonly kind: GeneratedKind;
  /** Left out only with `themes`, which then give it. The section's plan has the count. */
  readonly count?: number;
  readonly title?: string;
  readonly opener?: Opener;
  readonly themes?: ThemeSource;
  readonly from?: "stock";
  readonly patient?: boolean;
  /** The params that the user wrote, as against those that were left to their defaults. */
  readonly stated: readonly string[];
  /** The params of the first slot and of the last. They differ only where there is a ramp. */
  readonly ends: readonly [Params, Params];
  paramsAt(slot: number, count: number): Params;
  readonly locate: Locate;
}

export function parseSection(value: unknown, locate: Locate, catalogue: LoadedCatalogue): Section {
  const kind = kindOf(value, locate, catalogue);
  const { params: schema } = kind.generator;
  const anyParams = Object.keys(schema.shape).map((key) => [key, z.unknown().optional()]);
  const hasThemes = (value as Params).themes !== undefined;
  if (hasThemes && !kind.generator.withTheme) {
    throw new UserError(`a ${kind.name} takes no words, so it has no themes.`, locate(["themes"]));
  }
  const outline = z.strictObject({
    ...(Object.fromEntries(anyParams) as object),
    kind: z.unknown(),
    ...sectionFields,
    ...(fieldsOf(kind) as typeof themesField),
    ...(hasThemes && { count: sectionFields.count.optional() }),
  });
  const {
    kind: _,
    count,
    title,
    opener,
    themes,
    from,
    patient,
    ...typed
  } = validate(outline, value, locate);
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
  const paramsAt = (slot: number, slots: number): Params =>
    ramps.length === 0
      ? first
      : parse(Object.fromEntries(ramps.map(([key, ramp]) => [key, ramp(slot, slots)])));
  const stated = Object.entries(typed).flatMap(([key, param]) =>
    param === undefined ? [] : [key],
  );
  return {
    kind,
    count,
    title,
    opener,
    themes,
    from,
    patient,
    stated,
    ends: [first, last],
    paramsAt,
    locate,
  };
}

function kindOf(value: unknown, locate: Locate, catalogue: LoadedCatalogue): GeneratedKind {
  const section = validate(z.looseObject({}), value, locate);
  try {
    return requireGenerated(catalogue, section.kind);
  } catch (error) {
    throw placed(error, within(locate, "kind"));
  }
}
