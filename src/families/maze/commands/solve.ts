import { Readable } from "node:stream";
import { readUserFile, writeNew } from "../../../io/files.ts";
import { MOST_RECORD_BYTES, parseRecordText, recordTexts } from "../../../io/records.ts";
import { decodeText } from "../../../io/text.ts";
import { defineCommand, type Engine, EXIT } from "../../../kit/command.ts";
import { UserError } from "../../../kit/errors.ts";
import type { Imported } from "../../../kit/formats.ts";
import { decimal, wholeNumber } from "../../../kit/params.ts";
import { counted } from "../../../kit/plural.ts";
import { checkersOf } from "../../../proof/checker.ts";
import { hasKeys } from "../../../proof/dialects.ts";
import type { Cell } from "../../../proof/grid.ts";
import { parseRecord } from "../../../proof/parse.ts";
import { endFlags, jsonFlag, valueFlag } from "../../../terminal/flags.ts";
import { printMessage, printResult } from "../../../terminal/output.ts";
import { mazeChecker } from "../check/index.ts";
import type { EndFlags } from "../formats/ends.ts";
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

/** In a picture or a PDF, mazes are numbered as they come, whether or not they are clear. */
function pictured({ puzzles, notes = [] }: Imported, number = 1): MazePuzzle {
  const all = [...puzzles].filter(({ trace }) => trace);
  const found = all[number - 1];
  if (found instanceof UserError) throw found;
  if (found?.record.kind === "maze") return found.record.puzzle;
  if (all.length > 0) throw new UserError(`its last maze is number ${all.length}. Lower --number.`);
  throw new UserError(`${notes.join(" ")} Use a clean picture of a maze on a square grid.`);
}

interface Choice extends EndFlags {
  readonly number?: number;
}

async function puzzleIn(bytes: Buffer, choice: Choice, engine: Engine): Promise<MazePuzzle> {
  const { number, start, goal } = choice;
  const pictures = await engine.importPicture(bytes, { kind: "maze", start, goal });
  if (pictures) return pictured(pictures, number);
  const isJson = /^[^\w#+]*[[{]/.test(bytes.toString("latin1", 0, 256));
  const hasRecords =
    isJson && !isTextMaze(bytes.length < MOST_MATRIX_BYTES ? decodeText(bytes) : "");
  if (!hasRecords) return readTextMaze(decodeText(bytes), choice).record.puzzle;
  if (start === undefined && goal === undefined) return mazeAmong(bytes, number);
  throw new UserError("a record has its own ends. Leave out --start and --goal.");
}

function mazeOf(puzzle: MazePuzzle): Maze {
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
        describe: "Records, a picture or PDF, or a maze typed in # blocks or +--+ walls",
      })
      .nargs("file", 1)
      .options({
        number: valueFlag(
          "number",
          wholeNumber(1, 1e9),
          "Which puzzle, as numbered in the book; default: the first maze",
        ),
        ...endFlags,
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
  async run({ file, animate: isAnimated, out, seconds, force, json, ...choice }, engine) {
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
    const maze = await readUserFile(file, MOST_RECORD_BYTES, async (bytes) =>
      mazeOf(await puzzleIn(bytes, choice, engine)),
    );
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
