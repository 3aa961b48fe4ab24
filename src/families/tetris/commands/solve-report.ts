/** What `tetris solve` prints. A play is shown only once the checker has replayed it. */

import { EXIT, type ExitCode } from "../../../kit/command.ts";
import { counted } from "../../../kit/plural.ts";
import type { StoredRecord } from "../../../proof/record.ts";
import { printResult } from "../../../terminal/output.ts";
import { fitsFumen, writeFumen } from "../formats/fumen.ts";
import { fumenGameOf } from "../formats/record-fumen.ts";
import type { BestFound, Clears, SolvedPlay } from "../make/solve/problem.ts";
import { historyOf } from "../model/history.ts";
import { STACK } from "../model/tiles.ts";
import { checkGame, storedGame } from "./records.ts";

interface Shown {
  readonly record?: StoredRecord;
  readonly fumen?: string;
  readonly lines: readonly string[];
}

function shown(play: SolvedPlay | undefined): Shown {
  if (!play) return { lines: [] };
  const verdict = checkGame(play);
  if (verdict.status !== "verified") throw new Error(`A play was not verified: ${verdict.detail}`);
  const { board, pieces } = play.puzzle;
  const { placements, moves } = play.solution;
  const game = fumenGameOf(play);
  const fumen = fitsFumen(game) ? writeFumen(game) : undefined;
  const picture = historyOf(board, placements).map((row) =>
    row.map((tile) => (tile === STACK ? "#" : (pieces[tile - 1] ?? "."))).join(""),
  );
  const steps = placements.map(
    (squares, at) =>
      `${String(at + 1).padStart(3)}  ${pieces[at]}  ${squares.join(" ")}  ${moves[at]}`,
  );
  return {
    record: storedGame(play),
    fumen,
    lines: ["", ...picture, "", ...steps, ...(fumen ? ["", fumen] : [])],
  };
}

async function print(
  heading: string,
  facts: object,
  play: SolvedPlay | undefined,
  isJson: boolean,
): Promise<void> {
  const { lines, ...parts } = shown(play);
  await printResult(
    isJson ? JSON.stringify({ ...facts, ...parts }) : [heading, ...lines].join("\n"),
  );
}

function clearsHeading({
  rows,
  queues,
  cleared,
  plays,
  isSettled,
  obstacle,
  first,
}: Clears): string {
  const atLeast = isSettled ? "" : "at least ";
  const share = ((100 * cleared) / queues).toFixed(2);
  const found = cleared > 0 ? "found" : isSettled ? "none exists" : "none found";
  return [
    queues > 1
      ? `Queues that clear ${counted(rows, "row")}: ${atLeast}${cleared} / ${queues} (${share}%).`
      : `Perfect clear of ${counted(rows, "row")}: ${found}.`,
    plays !== undefined && `Plays: ${atLeast}${plays}.`,
    obstacle && `${obstacle} --rows sets its height.`,
    !isSettled && "The budget ran out. Raise --steps.",
    first && queues > 1 && `The first is ${first.queue}:`,
  ]
    .filter(Boolean)
    .join(" ");
}

export async function reportClears(clears: Clears, isJson: boolean): Promise<ExitCode> {
  const { rows, queues, cleared, plays, isSettled, first } = clears;
  const facts = { rows, queues, cleared, plays, proved: isSettled, queue: first?.queue };
  await print(clearsHeading(clears), facts, first?.record, isJson);
  if (!isSettled) return EXIT.undecided;
  return cleared > 0 ? EXIT.done : EXIT.failed;
}

const SCORE_NAMES = {
  rows: "Rows cleared",
  tetrises: "Tetrises",
  pieces: "Pieces placed",
  height: "Highest row",
};

export async function reportBest(
  { objective, record, isProved }: BestFound,
  isJson: boolean,
): Promise<ExitCode> {
  const score = record?.puzzle.score;
  const standing = isProved ? "proved best" : "the best found within the budget (see --steps)";
  const lack = isProved
    ? "No play places every piece."
    : "No play that places every piece was found within the budget (see --steps).";
  const heading = record ? `${SCORE_NAMES[objective]}: ${score}, ${standing}.` : lack;
  await print(heading, { objective, score, proved: isProved }, record, isJson);
  if (!isProved) return EXIT.undecided;
  return record ? EXIT.done : EXIT.failed;
}
