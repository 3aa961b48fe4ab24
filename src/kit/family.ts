import type { Checker } from "../proof/checker.ts";
import type { Listing } from "./command.ts";
import type { Formats } from "./formats.ts";
import type { Kind } from "./kind.ts";

/** A value, or a function that loads it when it is first used. */
export type Lazy<Value> = Value | (() => Promise<Value>);

/** Related kinds of puzzle, as one value. A plug-in is a module whose default export is one. */
export interface Family {
  /** Small letters, digits and hyphens. */
  readonly name: string;
  /** One for each kind, and listed apart from it: a kind cannot vouch for itself. */
  readonly checkers: Lazy<readonly Checker[]>;
  readonly kinds: Lazy<readonly Kind[]>;
  readonly formats?: Lazy<Formats>;
  readonly commands?: readonly Listing[];
}

export async function loaded<Value extends object>(part: Lazy<Value>): Promise<Value> {
  return typeof part === "function" ? part() : part;
}
