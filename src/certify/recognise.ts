/**
 * Which family reads a file. Each says how sure it is that the file is its own, and the surest reads
 * it. Where two are as sure and both can read it, or where none is sure, the user is asked.
 */

import { UserError } from "../kit/errors.ts";
import { type HandedIn, type Imported, type Importer, SURENESS } from "../kit/formats.ts";

/** With its kinds, which are its family's if it names none. */
export interface KnownImporter extends Importer {
  readonly kinds: NonNullable<Importer["kinds"]>;
}

export interface Recognised {
  readonly importer: KnownImporter;
  readonly imported: Imported;
}

/** `undefined` where none of the importers takes the file. `isSettled`: the user has named its kind. */
export async function recognised(
  importers: readonly KnownImporter[],
  file: HandedIn,
  isSettled: boolean,
): Promise<Recognised | undefined> {
  const sureness = new Map(importers.map((importer) => [importer, importer.recognise(file)]));
  const ranks = Object.values(SURENESS).sort((a, b) => b - a);
  const at = (rank: number): KnownImporter[] => importers.filter((it) => sureness.get(it) === rank);
  for (const rank of ranks.filter((rank) => isSettled || rank >= SURENESS.likely)) {
    const readings = await readingsBy(at(rank), file);
    const kinds = new Set(readings.map(({ importer }) => importer.kinds[0]));
    if (kinds.size > 1 && !isSettled) throw doubt(readings);
    if (kinds.size > 0) return readings[0];
  }
  if (isSettled) return undefined;
  const guesses = await readingsBy(
    ranks.filter((rank) => rank < SURENESS.likely).flatMap(at),
    file,
    true,
  );
  if (guesses.length > 0) throw doubt(guesses);
  return undefined;
}

/** An importer that refuses the file is out of the running. If all do, the first says why. */
async function readingsBy(
  importers: readonly KnownImporter[],
  file: HandedIn,
  isGuess = false,
): Promise<Recognised[]> {
  const readings: Recognised[] = [];
  const refusals: UserError[] = [];
  for (const importer of importers) {
    try {
      const imported = await importer.read(file);
      if (imported) readings.push({ importer, imported });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const guess = `if it holds ${importer.reads}: ${error.reason}`;
      refusals.push(isGuess ? new UserError(guess, error.place) : error);
    }
  }
  if (readings.length === 0 && refusals.length > 0) throw refusals[0];
  return readings;
}

function doubt(readings: readonly Recognised[]): UserError {
  const choices = new Map(readings.map(({ importer }) => [importer.kinds[0], importer.reads]));
  const named = [...choices].map(([kind, reads]) => `${reads} (--kind ${kind})`);
  const list = new Intl.ListFormat("en", { type: "disjunction" }).format(named);
  return new UserError(
    named.length > 1
      ? `it could hold ${list}. Say which with --kind.`
      : `it could hold ${list}, but other files look like this too. If it does, add that flag.`,
  );
}
