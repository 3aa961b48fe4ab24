import type { ArgumentsCamelCase, Argv } from "yargs";
import type { HandedIn, Imported } from "./formats.ts";

export const EXIT = {
  /** Everything asked for was done and verified. */
  done: 0,
  /** Something was refuted or proved impossible, or the job fell short. */
  failed: 1,
  /** Bad usage, config or input file. */
  badInput: 2,
  /** Nothing was refuted, but something is undecided. */
  undecided: 3,
} as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** What the engine does for a family's command, which may not import it. */
export interface Engine {
  /** Reads another tool's file as `import` does. `undefined` where it is no picture or PDF. */
  importPicture(
    bytes: Uint8Array,
    reading: Pick<HandedIn, "kind" | "start" | "goal">,
  ): Promise<Imported | undefined>;
}

export interface Command<Args = unknown> {
  options(yargs: Argv): Argv<Args>;
  run(args: ArgumentsCamelCase<Args>, engine: Engine): Promise<ExitCode>;
}

/** Lets the type of `run`'s arguments follow from `options`. */
export function defineCommand<Args>(command: Command<Args>): Command<Args> {
  return command;
}

/** A line of `--help`. The command's file is loaded only when it is called for. */
export type Listing = { readonly usage: string; readonly summary: string } & (
  | { load(): Promise<{ readonly command: Command }> }
  | { readonly entries: readonly Listing[] }
);
