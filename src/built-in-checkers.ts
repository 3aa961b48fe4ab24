/** Binds the proof layer to the built-in checkers, with no wait and no Node module. */

// Only a bare import stays in the typings, where it declares the built-in kinds for a user.
import "./checkers.ts";
import * as builtIn from "./checkers.ts";
import { type Checker, type Checkers, checkersOf } from "./proof/checker.ts";
import type { KindName } from "./proof/record.ts";

export interface MoreCheckers {
  /** The checkers of further kinds, beside the built-in ones. */
  readonly checkers?: readonly Checker[];
}

const BUILT_IN: Checkers = checkersOf(Object.values(builtIn));

/** The built-in kinds. */
export const KIND_NAMES = [...BUILT_IN.keys()] as [KindName, ...KindName[]];

/** A further checker never takes the place of a built-in one. */
export function checkersFor({ checkers }: MoreCheckers): Checkers {
  return checkers ? checkersOf([...checkers, ...BUILT_IN.values()]) : BUILT_IN;
}
