import type { Remark } from "../../certify/submissions.ts";
import { EXIT, type ExitCode } from "../../kit/command.ts";
import { type Place, UserError } from "../../kit/errors.ts";
import { counted } from "../../kit/plural.ts";
import type { Unverified } from "../../proof/index.ts";
import type { Verdict } from "../../proof/verdict.ts";
import { printMessage } from "../../terminal/output.ts";

/** What became of a command's inputs. One bad one does not stop the rest, but sets the exit code. */
export type Tally = Record<Verdict["status"] | "unreadable", number>;

export function newTally(): Tally {
  return { verified: 0, refuted: 0, undecided: 0, unreadable: 0 };
}

export function noteRemark(tally: Tally, { type, message }: Remark): void {
  if (type === "fault") tally.unreadable++;
  printMessage(type === "fault" ? `puzzlepress: ${message}` : message);
}

/** Runs one puzzle's part of a command. A `UserError` is reported at the puzzle's place. */
export async function forPuzzle(
  tally: Tally,
  place: Place,
  work: () => Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const { message } = error.place.file === undefined ? error.at(place) : error;
    noteRemark(tally, { type: "fault", message });
  }
}

/** For the commands whose results are files or records, where a verdict is only a message. */
export function noteUnverified(tally: Tally, id: string, verdict: Unverified): void {
  tally[verdict.status]++;
  printMessage(`${id} is ${verdict.status} (${verdict.rule}): ${verdict.detail}`);
}

/** An id is a stranger's text. With a line break in it, it could pass for a verdict. */
export function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, " ");
}

export function summaryOf({ verified, refuted, undecided, unreadable }: Tally): string {
  const verdicts = Object.entries({ verified, refuted, undecided })
    .filter(([, count]) => count > 0)
    .map(([status, count]) => `${count.toLocaleString("en")} ${status}`);
  const faults = unreadable > 0 ? [counted(unreadable, "error")] : [];
  return `${[...verdicts, ...faults].join(", ")}.`;
}

export function exitCodeOf({ refuted, undecided, unreadable }: Tally): ExitCode {
  if (unreadable > 0) return EXIT.badInput;
  if (refuted > 0) return EXIT.failed;
  return undecided > 0 ? EXIT.undecided : EXIT.done;
}
