/** Results go to standard output, and everything else to standard error. */

import { once } from "node:events";

/** Waits where the reader is slower than we are, so that long output does not pile up in memory. */
export async function printResult(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, "drain");
}

/** A message may quote a mistyped command, which must not show a queue's password in a log. */
export function printMessage(line: string): void {
  process.stderr.write(`${line.replace(/(rediss?:\/\/)\S*@/gi, "$1")}\n`);
}
