import { randomUUID } from "node:crypto";
import { readUserFile } from "../../../io/files.ts";
import { loadKernel } from "../../../io/kernel.ts";
import { stepBudget } from "../../../kit/budget.ts";
import { defineCommand, EXIT } from "../../../kit/command.ts";
import { UserError } from "../../../kit/errors.ts";
import type { Locale } from "../../../kit/language.ts";
import { seededRandom } from "../../../kit/random.ts";
import type { Rows } from "../../../proof/grid.ts";
import { jsonFlag, valueFlag } from "../../../terminal/flags.ts";
import { printMessage, printResult } from "../../../terminal/output.ts";
import { source, text, wholeNumber } from "../../../terminal/plain-values.ts";
import { wordKey } from "../../../words/letters.ts";
import { loadPackedList } from "../../../words/lists/load.ts";
import { MOST_DIAGRAM_BYTES, readDiagram } from "../formats/diagram.ts";
import { fillDiagram } from "../make/dense/fill.ts";
import { lexiconOf } from "../make/dense/lexicon.ts";
import { letterFlags } from "./letter-flags.ts";
import { printListNotes } from "./list-notes.ts";

/** Many times what the hardest of the benchmark's grids needs. */
const USUAL_STEPS = 5_000_000;

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional("grid", {
        type: "string",
        demandOption: true,
        describe: "A text file: # for a block, . for an empty cell, and any letters to keep",
      })
      .options({
        words: valueFlag("words", source(), "A word list, or a bundled name; default: english"),
        seed: valueFlag("seed", text(), "The same seed gives the same fill; default: a fresh one"),
        steps: valueFlag(
          "steps",
          wholeNumber(1, 1e12),
          `How long to search before giving up; default: ${USUAL_STEPS}`,
        ),
        ...letterFlags,
        json: jsonFlag,
      }),
  async run({
    grid,
    words = "english",
    seed,
    steps = USUAL_STEPS,
    language = "en",
    letters,
    json,
  }) {
    const rows = await readUserFile(grid, MOST_DIAGRAM_BYTES, (bytes) =>
      folded(readDiagram(bytes), { language, letters }),
    );
    const { list, notes } = await loadPackedList(words, { folder: ".", language, letters });
    printListNotes(notes);

    const usedSeed = seed ?? randomUUID().slice(0, 8);
    const filling = fillDiagram(
      rows,
      lexiconOf(list, loadKernel("crossword")),
      seededRandom(usedSeed),
      stepBudget(steps),
    );
    if (json) await printResult(JSON.stringify({ ...filling, slot: undefined, seed: usedSeed }));
    switch (filling.status) {
      case "filled":
        if (!json) await printResult(filling.rows.join("\n"));
        return EXIT.done;
      case "impossible":
        printMessage(`Impossible: ${filling.reason}`);
        return EXIT.failed;
      case "gave-up":
        printMessage(
          `Gave up: ${filling.reason} There may be a fill: raise --steps, or add words.`,
        );
        return EXIT.undecided;
    }
  },
});

/** The grid's letters must be spelt as the list's are, or no word would match them. */
function folded(rows: Rows, { language, letters }: Locale): Rows {
  return rows.map((row, y) =>
    row.replace(/\p{L}/gu, (letter) => {
      const key = wordKey(letter, language, letters);
      if ([...key].length === 1) return key;
      throw new UserError(
        `${letter} in row ${y + 1} is written ${key} in a grid. Give each letter a cell, or give --letters keep.`,
      );
    }),
  );
}
