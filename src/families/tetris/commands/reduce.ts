import { defineCommand, EXIT } from "../../../kit/command.ts";
import { choice, wholeNumber } from "../../../kit/params.ts";
import type { Claim, RecordOf } from "../../../proof/record.ts";
import type { Verdict } from "../../../proof/verdict.ts";
import { jsonFlag, valueFlag } from "../../../terminal/flags.ts";
import { printMessage, printResult } from "../../../terminal/output.ts";
import { readNumbers } from "../formats/numbers.ts";
import { playRecord, reductionRecord } from "../make/partition/decide.ts";
import { dimensionsOf, isStrict } from "../model/reduction.ts";
import { OBJECTIVES, ROTATIONS } from "../schema.ts";
import { agilityFlag } from "./flags.ts";
import { checkGame, storedGame } from "./records.ts";

/** Straight drops cannot reach a notch, so no game of the reduction can be won with them. */
const SLIDING_ROTATIONS = ROTATIONS.filter((rotation) => rotation !== "drop");

const CONCLUSIONS: Readonly<Record<Claim, string>> = {
  unique: "They have exactly one packing, and the record holds its play.",
  solvable: "They have a packing, and the record holds its play.",
  unsolvable: "They have no packing, so by the theorem no play meets the objective.",
};

function describe({ puzzle }: RecordOf<"tetris-partition">): string {
  const { buckets, target, width, height } = dimensionsOf(puzzle);
  const strictness = isStrict(puzzle.numbers, target)
    ? "The numbers are strict."
    : "The numbers are not strict, so a bucket need not take three.";
  return `Buckets: ${buckets}. Target: ${target}. Board: ${width} x ${height}. Pieces: ${puzzle.pieces.length}.\n${strictness}`;
}

/** The record with the strongest claim that the checker can follow, and its verdict. */
function checked(record: RecordOf<"tetris-partition">, steps?: number): [typeof record, Verdict] {
  const verdict = checkGame(record, steps);
  const mayWeaken = verdict.status === "undecided" && record.claim === "unique";
  return mayWeaken ? checked({ ...record, claim: "solvable" }, steps) : [record, verdict];
}

function vouchFor(verdict: Verdict): boolean {
  if (verdict.status === "refuted") throw new Error(`The reduction was refuted: ${verdict.detail}`);
  if (verdict.status === "undecided") printMessage(`Undecided: ${verdict.detail} Raise --steps.`);
  return verdict.status === "verified";
}

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional("numbers", {
        type: "string",
        array: true,
        demandOption: true,
        describe: "Whole numbers, three for each bucket",
      })
      .options({
        objective: valueFlag(
          "objective",
          choice(OBJECTIVES),
          "rows (the default), tetrises, pieces or height",
        ),
        play: {
          type: "boolean",
          describe: "Print a tetris-play record: the game without its numbers",
        },
        rotation: {
          ...valueFlag(
            "rotation",
            choice(SLIDING_ROTATIONS),
            `For --play: ${SLIDING_ROTATIONS.join(", ")}; by default the first`,
          ),
          implies: "play",
        },
        agility: { ...agilityFlag, implies: "play" },
        steps: valueFlag(
          "steps",
          wholeNumber(1, 1e12),
          "The budget of the search and of the check",
        ),
        json: { ...jsonFlag, describe: "Accepted for scripts: the record is JSON anyway" },
      })
      .example("$0 tetris reduce 3 4 5 3 4 3", "Two buckets, each for a sum of 11"),

  async run({ numbers, objective, play, rotation, agility, steps }) {
    const found = reductionRecord(readNumbers(numbers.join(" ")), objective, steps);
    printMessage(describe(found));
    if (!found.claim) {
      printMessage(
        "Undecided: no packing was found or ruled out within the budget. Raise --steps.",
      );
      return EXIT.undecided;
    }
    const [reduction, verdict] = checked(found, steps);
    const record = play ? playRecord(reduction, rotation, agility) : reduction;
    if (!vouchFor(verdict)) return EXIT.undecided;
    // No checker can search a whole board for a play, so a game without one rests on the verdict above.
    if (play && record.solution && !vouchFor(checkGame(record, steps))) return EXIT.undecided;
    printMessage(CONCLUSIONS[reduction.claim ?? found.claim]);
    await printResult(JSON.stringify(storedGame(record)));
    return EXIT.done;
  },
});
