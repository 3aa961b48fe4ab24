import { Readable } from "node:stream";
import { readUserFile, writeNew } from "../../../io/files.ts";
import { MOST_RECORD_BYTES, parseRecordText, recordTexts } from "../../../io/records.ts";
import { decodeText } from "../../../io/text.ts";
import { defineCommand, EXIT } from "../../../kit/command.ts";
import { UserError } from "../../../kit/errors.ts";
import { decimal, wholeNumber } from "../../../kit/params.ts";
import { counted } from "../../../kit/plural.ts";
import { checkersOf } from "../../../proof/checker.ts";
import { hasKeys } from "../../../proof/dialects.ts";
import type { Cell } from "../../../proof/grid.ts";
import { parseRecord } from "../../../proof/parse.ts";
import { jsonFlag, valueFlag } from "../../../terminal/flags.ts";
import { printMessage, printResult } from "../../../terminal/output.ts";
import { mazeChecker } from "../check/index.ts";
import { isTextMaze, readTextMaze } from "../formats/text.ts";
import { fromPuzzle, type Maze } from "../model/maze.ts";
import { backtrack, shortestRoute } from "../model/search.ts";
import type { MazePuzzle } from "../schema.ts";
import { animateInTerminal, printRoute } from "./terminal.ts";

const SECONDS = 12;
/** Past 200 x 200 the snake is too thin to see. */
const MOST_ANIMATED_CELLS = 40_000;
/** Past 1000 x 1000 nobody reads the characters. */
const MOST_DRAWN_CELLS = 1_000_000;

/** A matrix of 1000 x 1000 cells, with a comma and a space after each number. */
const MOST_MATRIX_BYTES = 16_000_000;

const CHECKERS = checkersOf([mazeChecker]);

function isOfAnotherKind(json: unknown): boolean {
  return hasKeys(json) && typeof json.kind === "string" && json.kind !== "maze";
}

/** The record at `number`, or else the first maze among the records. */
async function mazeAmong(bytes: Buffer, number: number | undefined): Promise<MazePuzzle> {
  let count = 0;
  for await (const found of recordTexts(Readable.from([bytes]))) {
    if (++count < (number ?? 0)) continue;
    const json = parseRecordText(found);
    const place = { line: found.line };
    if (!isOfAnotherKind(json)) {
      const parsed = parseRecord(CHECKERS, json);
      if (!parsed.ok) throw new UserError(parsed.message, place);
      if (parsed.record.kind === "maze") return parsed.record.puzzle;
    }
    if (number !== undefined)
      throw new UserError(`puzzle ${number} is not a maze. Choose another --number.`, place);
  }
  throw new UserError(
    number === undefined
      ? "it holds no maze. Name a file that does."
      : `its last puzzle is number ${count}. Lower --number.`,
  );
}

async function readMaze(bytes: Buffer, number: number | undefined): Promise<Maze> {
  const isJson = /^[^\w#+]*[[{]/.test(bytes.toString("latin1", 0, 256));
  const hasRecords =
    isJson && !isTextMaze(bytes.length < MOST_MATRIX_BYTES ? decodeText(bytes) : "");
  const puzzle = hasRecords
    ? await mazeAmong(bytes, number)
    : readTextMaze(decodeText(bytes)).record.puzzle;
  const maze = fromPuzzle(puzzle);
  const { inside, geometry } = maze.lattice;
  const isAt = (cell: number, place: Cell): boolean =>
    inside[cell] === 1 && `${geometry.placeOf(cell)}` === `${place}`;
  if (isAt(maze.start, puzzle.start) && isAt(maze.goal, puzzle.goal)) return maze;
  throw new UserError("its start or goal is not one of its cells. Correct them.");
}

function refuseLarger(maze: Maze, most: number, what: string): void {
  if (maze.open.length <= most) return;
  throw new UserError(
    `a maze of over ${most.toLocaleString("en")} cells is too large to ${what}. Use --json alone.`,
  );
}

async function animate(
  maze: Maze,
  { seconds = SECONDS, out, force = false }: { seconds?: number; out?: string; force?: boolean },
): Promise<void> {
  refuseLarger(maze, MOST_ANIMATED_CELLS, "animate");
  const moves = [...backtrack(maze)];
  if (out === undefined) await animateInTerminal(maze, moves, seconds);
  else await writeNew(out, await (await import("./gif.ts")).gifOf(maze, moves, seconds), force);
  const back = moves.filter(({ isBack }) => isBack).length;
  printMessage(
    `The search took ${counted(moves.length - back, "step")} on and ${back} back.${out ? ` Wrote ${out}.` : ""}`,
  );
}

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional("file", {
        type: "string",
        demandOption: true,
        describe: "Records, or a maze typed in # blocks or +--+ walls",
      })
      .nargs("file", 1)
      .options({
        number: valueFlag(
          "number",
          wholeNumber(1, 1e9),
          "Which puzzle, as numbered in the book; default: the first maze",
        ),
        animate: { type: "boolean", describe: "Show the search as a snake that grows and shrinks" },
        out: { type: "string", describe: "Save the animation as this GIF file" },
        seconds: valueFlag(
          "seconds",
          decimal(0.1, 120),
          `The longest that the animation takes; default: ${SECONDS}`,
        ),
        force: { type: "boolean", describe: "Replace the GIF file if it exists" },
        json: jsonFlag,
      }),
  async run({ file, number, animate: isAnimated, out, seconds, force, json }) {
    if (out !== undefined && !/\.gif$/i.test(out)) {
      throw new UserError("an animation is saved as a GIF. End the name in .gif.", {
        key: "--out",
      });
    }
    if (json && isAnimated && out === undefined) {
      throw new UserError("it cannot share standard output with --json. Add --out FILE.gif.", {
        key: "--animate",
      });
    }
    const maze = await readUserFile(file, MOST_RECORD_BYTES, (bytes) => readMaze(bytes, number));
    const route = shortestRoute(maze);
    if (isAnimated || out !== undefined) await animate(maze, { seconds, out, force });
    else if (!json) {
      refuseLarger(maze, MOST_DRAWN_CELLS, "draw");
      await printRoute(maze, route ?? []);
    }
    if (json)
      await printResult(
        JSON.stringify({ path: route?.map(maze.lattice.geometry.placeOf) ?? null }),
      );
    printMessage(
      route
        ? `The shortest route has ${counted(route.length, "cell")}.`
        : "No route leads from the start to the goal.",
    );
    return route ? EXIT.done : EXIT.failed;
  },
});
