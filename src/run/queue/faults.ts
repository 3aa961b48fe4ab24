/** What Redis's errors mean, in words that name the remedy. */

import { UserError } from "../../kit/errors.ts";
import { PASSWORD_VARIABLE, type QueueAddress } from "./connection.ts";
import { PREFIX } from "./protocol.ts";

/** A pattern in Redis's message, and the rest of a sentence about that server. */
type Meaning = readonly [RegExp, string];

/** Waiting mends none of these. */
const REFUSALS: readonly Meaning[] = [
  [
    /^(WRONGPASS|NOAUTH)/,
    `refused the login. Give the right password in the URL or in ${PASSWORD_VARIABLE}.`,
  ],
  [
    /NOPERM|ACL failure|user executing the script/,
    `does not let this user do the work (CAUSE). Grant it all commands on the keys ${PREFIX}:*.`,
  ],
  [/DB index is out of range/, "has no database of that number. Name one that exists, such as /0."],
  [
    /SELECT is not allowed in cluster/,
    "is a cluster, which has only database 0. Leave out the number.",
  ],
  [
    /certificate/i,
    "has a certificate that is not trusted (CAUSE). Name its authority's file in NODE_EXTRA_CA_CERTS.",
  ],
];

/** These may pass, so they are told only once the wait is over. */
const TROUBLES: readonly Meaning[] = [
  [/\bOOM\b/, "is out of memory. Raise its maxmemory, or free some."],
  [/\bREADONLY\b/, "is a read-only replica. Name the primary."],
  [/\bMISCONF\b/, "takes no writes, as it cannot save to its disk. Free some space there."],
  [/\bCLUSTERDOWN\b/, "is a cluster that is down. Check its nodes."],
];

function explain(
  meanings: readonly Meaning[],
  { label }: QueueAddress,
  error?: Error,
): UserError | undefined {
  const message = error?.message ?? "";
  const [, meaning] = meanings.find(([pattern]) => pattern.test(message)) ?? [];
  return meaning
    ? new UserError(`Redis at ${label} ${meaning.replace("CAUSE", () => message)}`)
    : undefined;
}

export function refusal(address: QueueAddress, error: Error): UserError | undefined {
  return explain(REFUSALS, address, error);
}

export function trouble(address: QueueAddress, error: Error | undefined): UserError | undefined {
  return explain(TROUBLES, address, error);
}

/** Why Redis did no work in so many seconds, going by its last error. */
export function unreachable(address: QueueAddress, seconds: number, cause?: Error): UserError {
  const detail = cause && (cause.message || (cause as NodeJS.ErrnoException).code);
  const silence = `Redis at ${address.label} gave no answer in ${seconds} s${detail ? ` (${detail})` : ""}. Check that it is running.`;
  return trouble(address, cause) ?? new UserError(silence);
}
