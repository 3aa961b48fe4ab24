import { closest, distance } from "fastest-levenshtein";

/** Where in a user's files a fault lies. */
export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly page?: number;
  readonly key?: string;
}

/**
 * Bad usage, config or input: the user can mend it, so the message names the cause and the remedy.
 * The command line prints it with no stack trace and exits 2. Any other error is a bug.
 */
export class UserError extends Error {
  override readonly name = "UserError";

  /** By name, since a plug-in may bring a copy of this class of its own. */
  static override [Symbol.hasInstance](error: unknown): boolean {
    return error instanceof Error && error.name === "UserError";
  }

  constructor(
    readonly reason: string,
    readonly place: Place = {},
  ) {
    super([describeLocation(place), place.key, reason].filter(Boolean).join(": "));
  }

  /** The same fault, with what an outer layer knows of its place filled in. */
  at(outer: Place): UserError {
    return new UserError(this.reason, { ...outer, ...this.place });
  }
}

/** The disk is full, or failing. Nothing was wrong with the command, so the command line exits 1. */
export class DiskError extends UserError {
  readonly isOfDisk = true;

  static override [Symbol.hasInstance](error: unknown): boolean {
    return error instanceof UserError && "isOfDisk" in error;
  }

  override at(outer: Place): DiskError {
    return new DiskError(this.reason, { ...outer, ...this.place });
  }
}

/** Runs `work`, and gives the key to any `UserError` that has none. */
export function underKey<Result>(key: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof UserError ? error.at({ key }) : error;
  }
}

export function describeLocation({ file, line, page }: Place): string | undefined {
  if (page !== undefined) return file === undefined ? `page ${page}` : `${file}, page ${page}`;
  if (line === undefined) return file;
  return file === undefined ? `line ${line}` : `${file}:${line}`;
}

/** A sentence that offers the nearest of `known`, or lists them all if none is near. */
export function didYouMean(typed: string, known: readonly string[]): string {
  return guessAt(typed, known) ?? `Choose from: ${known.join(", ")}.`;
}

/** The guess alone, for where the names are too many to list. */
export function guessAt(typed: string, known: readonly string[]): string | undefined {
  const wanted = typed.toLowerCase();
  const nearest = closest(wanted, [...known]) ?? "";
  const isNear = distance(wanted, nearest.toLowerCase()) <= Math.max(2, wanted.length / 3);
  const guess = isNear ? nearest : known.find((name) => name.includes(wanted));
  return guess ? `Did you mean "${guess}"?` : undefined;
}
