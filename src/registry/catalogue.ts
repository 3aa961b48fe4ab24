/** The families that the engine is handed. It learns of kinds from here and from nowhere else. */

import { didYouMean, UserError } from "../kit/errors.ts";
import { type Family, loaded } from "../kit/family.ts";
import type { Formats } from "../kit/formats.ts";
import { stored } from "../kit/identity.ts";
import type { Kind } from "../kit/kind.ts";
import { type Checker, type Checkers, checkersOf, usualClaimOf } from "../proof/checker.ts";
import { unknownKind } from "../proof/parse.ts";
import type { PuzzleRecord, StoredRecord } from "../proof/record.ts";

export interface Member {
  readonly family: Family;
  readonly checkers: readonly Checker[];
  /** The URL of its module, unless it is built in. */
  readonly plugin?: string;
}

/** Enough to check any record. Generators, drawings and formats load when they are asked for. */
export interface Catalogue {
  readonly members: readonly Member[];
  readonly checkers: Checkers;
}

export interface LoadedCatalogue extends Catalogue {
  /** Those that were asked for, and the others of their families. */
  readonly kinds: ReadonlyMap<string, KnownKind>;
}

/** A kind, joined to what it must not import. */
export interface KnownKind extends Kind {
  readonly family: string;
  readonly checker: Checker;
  /** The URL of its module, unless it is built in. */
  readonly plugin?: string;
}

export async function catalogueOf(families: readonly Family[]): Promise<Catalogue> {
  const members = families.map(async (family) => ({
    family,
    checkers: await loaded(family.checkers),
  }));
  return catalogueWith(await Promise.all(members));
}

export function catalogueWith(members: readonly Member[]): Catalogue {
  return { members, checkers: checkersOf(members.flatMap(({ checkers }) => checkers)) };
}

/**
 * Every kind, or only the families of those `wanted`, since loading is most of a short command's time.
 * A name that is not known loads them all, so that its message can offer the others.
 */
export async function loadKinds(
  catalogue: Catalogue,
  wanted?: readonly unknown[],
): Promise<LoadedCatalogue> {
  const isNarrow = wanted?.every((name) => catalogue.checkers.has(name as string));
  const members = catalogue.members.filter(
    ({ checkers }) => !isNarrow || checkers.some(({ kind }) => wanted?.includes(kind)),
  );
  const kinds = (await Promise.all(members.map(kindsOf))).flat();
  return { ...catalogue, kinds: new Map(kinds.map((kind) => [kind.name, kind])) };
}

export async function loadKind(catalogue: Catalogue, name: string): Promise<KnownKind> {
  const member = catalogue.members.find(({ checkers }) => checkers.some((it) => it.kind === name));
  const kind = member && (await kindsOf(member)).find((it) => it.name === name);
  if (kind) return kind;
  throw noSuchKind(name, [...catalogue.checkers.keys()]);
}

const loadedKinds = new WeakMap<Member, Promise<KnownKind[]>>();

function kindsOf(member: Member): Promise<KnownKind[]> {
  const kinds = loadedKinds.get(member) ?? joinKinds(member);
  loadedKinds.set(member, kinds);
  return kinds;
}

async function joinKinds({ family, checkers, plugin }: Member): Promise<KnownKind[]> {
  return (await loaded(family.kinds)).map((kind) => ({
    ...kind,
    family: family.name,
    plugin,
    checker: checkers.find((checker) => checker.kind === kind.name) as Checker,
  }));
}

export function loadFormats({ members }: Catalogue): Promise<Formats[]> {
  return Promise.all(members.map(({ family }) => loaded(family.formats ?? {})));
}

export function kindNamed(catalogue: LoadedCatalogue, name: string): KnownKind {
  const kind = catalogue.kinds.get(name);
  if (kind) return kind;
  throw noSuchKind(name, [...catalogue.checkers.keys()]);
}

export function noSuchKind(typed: string, known: readonly string[]): UserError {
  return new UserError(unknownKind(typed, didYouMean(typed.slice(0, 60), known)));
}

/** The record as we write it, with its format, id and claim filled in. */
export function completed(record: PuzzleRecord, kind: KnownKind): StoredRecord {
  return stored(record, record.claim ?? usualClaimOf(kind.checker), kind);
}
