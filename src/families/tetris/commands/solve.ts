import { existsSync } from "node:fs";
import { MEGABYTE, readUserFile } from "../../../io/files.ts";
import { decodeText } from "../../../io/text.ts";
import { stepBudget } from "../../../kit/budget.ts";
import { defineCommand } from "../../../kit/command.ts";
import { UserError, underKey } from "../../../kit/errors.ts";
import { choice, text, wholeNumber } from "../../../kit/params.ts";
import { jsonFlag, valueFlag } from "../../../terminal/flags.ts";
import { looksLikeField } from "../formats/field.ts";
import { readFieldFile, type TypedField } from "../formats/field-file.ts";
import { isFumen } from "../formats/fumen.ts";
import { readQueues } from "../formats/queue.ts";
import { rowsToClear, solveBest, solveClears, withRows } from "../make/solve/problem.ts";
import { MOST_ROWS, OPEN_AIR } from "../model/landings.ts";
import { OBJECTIVES, ROTATIONS } from "../schema.ts";
import { agilityFlag } from "./flags.ts";
import { reportBest, reportClears } from "./solve-report.ts";

/** A step holds sixty to ninety bytes, so even the most fits in a heap of 2 GB. */
const STEPS = { usual: 5_000_000, most: 15_000_000 };

/** The argument is a file, or else the field itself. */
async function loadField(argument: string): Promise<TypedField> {
  // yargs hands over a lone dash as an empty word.
  const file = argument || "-";
  const isInline = isFumen(file) || looksLikeField(file);
  if (isInline && !existsSync(file)) return readFieldFile(file);
  return readUserFile(file, MEGABYTE, (bytes) => readFieldFile(decodeText(bytes)));
}

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional("field", {
        type: "string",
        demandOption: true,
        describe: "A file (- for standard input), a fumen, or rows of # and . joined by /",
      })
      .options({
        queue: {
          ...valueFlag("queue", text(), 'Pieces such as TIO, or a pattern such as "I, 4 of 7"'),
          demandOption: true,
        },
        hold: { type: "boolean", describe: "Allow one piece to be held" },
        count: { type: "boolean", conflicts: "objective", describe: "Count every perfect clear" },
        objective: valueFlag(
          "objective",
          choice(OBJECTIVES),
          "Find the best play for rows, tetrises, pieces or height",
        ),
        rotation: {
          ...valueFlag("rotation", choice(ROTATIONS), ROTATIONS.join(", ")),
          default: "srs",
        },
        agility: agilityFlag,
        rows: valueFlag(
          "rows",
          wholeNumber(1, MOST_ROWS),
          "The field's height; by default the rows shown, or for a fumen all that the queue can fill",
        ),
        headroom: {
          ...valueFlag(
            "headroom",
            wholeNumber(0, MOST_ROWS),
            "Empty rows above the field, where pieces appear",
          ),
          default: OPEN_AIR,
        },
        steps: {
          ...valueFlag("steps", wholeNumber(1, STEPS.most), "The budget of the search"),
          default: STEPS.usual,
        },
        json: jsonFlag,
      })
      .example("$0 tetris solve field.txt --queue TIO", "Find a perfect clear"),

  async run({ field, queue, objective, headroom, rotation, agility, ...args }) {
    const queues = underKey("--queue", () => readQueues(queue));
    const typed = await loadField(field);
    const rows =
      args.rows ??
      typed.rows ??
      (objective ? typed.board.length : rowsToClear(typed.board, queues[0].length));
    const problem = {
      board: withRows(typed.board, rows),
      headroom,
      rotation,
      agility,
      hasHold: args.hold,
    };
    const budget = stepBudget(args.steps);
    if (!objective) {
      return reportClears(
        solveClears(problem, queues, args.count ?? false, budget),
        args.json ?? false,
      );
    }
    if (queues.length > 1) {
      throw new UserError("--objective needs one queue, not a pattern. Name its pieces.", {
        key: "--queue",
      });
    }
    return reportBest(solveBest(problem, queues[0], objective, budget), args.json ?? false);
  },
});
