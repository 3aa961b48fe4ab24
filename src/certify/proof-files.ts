/** Checks a stored `.cnf` and `.drup` against their record. */

import { hashNamedIn, puzzleHash } from "../io/cnf-heading.ts";
import { MEGABYTE, readUserFile } from "../io/files.ts";
import { decodeText } from "../io/text.ts";
import { UserError } from "../kit/errors.ts";
import type { Checkers } from "../proof/checker.ts";
import type { CheckOptions } from "../proof/index.ts";
import type { PuzzleRecord } from "../proof/record.ts";
import type { Clause } from "../proof/sat/formula.ts";
import { checkStoredProof } from "../proof/stored-proof.ts";
import type { Verdict } from "../proof/verdict.ts";

/** The largest formula that we write, of two million clauses, takes about 50 MB. */
const MOST_BYTES = 256 * MEGABYTE;

/** `stem` is the path of both files, less their extensions. */
export async function checkProofFiles(
  checkers: Checkers,
  record: PuzzleRecord,
  stem: string,
  options: CheckOptions,
): Promise<Verdict> {
  const { hash, clauses } = await readUserFile(`${stem}.cnf`, MOST_BYTES, (bytes) => {
    const text = decodeText(bytes);
    return { hash: hashNamedIn(text), clauses: clausesIn(text) };
  });
  // The formulas of the first release name no hash.
  if (hash !== undefined && hash !== puzzleHash(record.puzzle)) {
    const detail = "The formula names the hash of another puzzle.";
    return { status: "refuted", rule: "wrong-formula", detail };
  }
  const lemmas = await readUserFile(`${stem}.drup`, MOST_BYTES, (bytes) =>
    clausesIn(decodeText(bytes)),
  );
  return checkStoredProof(checkers, record, { clauses, lemmas }, options);
}

/** Comments and the header are passed over. So are deletions, which only save a checker time. */
export function clausesIn(text: string): Clause[] {
  const clauses: Clause[] = [];
  let open: number[] = [];
  for (const [at, line] of text.split(/\r\n?|\n/).entries()) {
    if (/^\s*(?:[cpd]\s|c?$)/.test(line)) continue;
    for (const word of line.trim().split(/\s+/)) {
      if (!/^-?\d+$/.test(word)) {
        const reason = "this line is not a clause in text. Give the file as the solver wrote it.";
        throw new UserError(reason, { line: at + 1 });
      }
      if (word !== "0") open.push(Number(word));
      else {
        clauses.push(open);
        open = [];
      }
    }
  }
  if (open.length === 0) return clauses;
  throw new UserError("its last clause has no 0 to end it. The file was cut short.");
}
