/** What an author hands the suite, and what comes back. */

import type { Claim, KindName, PuzzleOf, SolutionOf } from "../proof/record.ts";

export interface Case {
  readonly name: string;
  /** Rejects with an `AssertionError`, or with whatever the family threw. */
  run(this: void): Promise<void>;
}

/** A record, which need not name its kind. */
export interface Sample<Name extends KindName = KindName> {
  readonly puzzle: PuzzleOf<Name>;
  readonly solution?: SolutionOf<Name>;
  readonly claim?: Claim;
}

export interface KindFixtures<Name extends KindName = KindName> {
  /** For each of the checker's rules, a record that breaks that rule first. */
  readonly broken: Readonly<Record<string, Sample<Name>>>;
  /** The params to generate with. Default: each grade, or none where the kind has no `grade`. */
  readonly params?: readonly object[];
  /** Good records, tested beside the generated ones. A kind with no generator needs two. */
  readonly samples?: readonly Sample<Name>[];
  /** Copies that a reader would call the same puzzle: turned, mirrored or reordered. */
  symmetries?(record: Sample<Name>): readonly Sample<Name>[];
  /** Where the word lists and masks that `params` names are found. Default: the current folder. */
  readonly folder?: string;
}

/** By the name of the kind. Each kind of the family needs an entry. */
export type Fixtures = { readonly [Name in KindName]?: KindFixtures<Name> };
