/** Checking and storing the games that the commands print. */

import { stored } from "../../../kit/identity.ts";
import { checkersOf, usualClaimOf } from "../../../proof/checker.ts";
import { checkRecord } from "../../../proof/index.ts";
import type { RecordOf, StoredRecord } from "../../../proof/record.ts";
import type { Verdict } from "../../../proof/verdict.ts";
import { partitionChecker } from "../check/partition.ts";
import { playChecker } from "../check/play.ts";
import { canonicalPartition, canonicalPlay } from "../make/canonical.ts";

type GameRecord = RecordOf<"tetris-partition"> | RecordOf<"tetris-play">;

const CHECKERS = checkersOf([partitionChecker, playChecker]);

export function checkGame(record: GameRecord, steps?: number): Verdict {
  return checkRecord(CHECKERS, record, { steps });
}

export function storedGame(record: GameRecord): StoredRecord {
  const [checker, canonical] =
    record.kind === "tetris-play"
      ? [playChecker, canonicalPlay]
      : [partitionChecker, canonicalPartition];
  return stored(record, record.claim ?? usualClaimOf(checker), { name: record.kind, canonical });
}
