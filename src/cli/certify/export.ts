import { join } from "node:path";
import { exportFormats, exportRecord } from "../../certify/export.ts";
import { fileNamer } from "../../certify/file-names.ts";
import { recordsIn } from "../../certify/parsed.ts";
import { writeNew } from "../../io/files.ts";
import { defineCommand, EXIT } from "../../kit/command.ts";
import { UserError } from "../../kit/errors.ts";
import { LANGUAGES } from "../../kit/language.ts";
import { choice, source, wholeNumber } from "../../kit/params.ts";
import { counted } from "../../kit/plural.ts";
import type { KindName } from "../../proof/record.ts";
import { valueFlag } from "../../terminal/flags.ts";
import { printMessage, printResult } from "../../terminal/output.ts";
import { catalogue } from "../catalogue.ts";
import { effortFlags, filesOf, forceFlag, readingFlags, withFiles } from "./flags.ts";
import { exitCodeOf, forPuzzle, newTally, noteRemark, noteUnverified } from "./tally.ts";

const formats = await exportFormats(catalogue);
const EXPORT_FORMATS = [...formats.keys()];

export const command = defineCommand({
  options: (yargs) =>
    withFiles(yargs)
      .options({
        to: {
          ...valueFlag("to", choice(EXPORT_FORMATS), EXPORT_FORMATS.join(", ")),
          demandOption: true,
        },
        out: {
          ...valueFlag(
            "out",
            source(),
            "The folder for the files, each <id>.<format>, or one puzzles.<format>",
          ),
          demandOption: true,
        },
        answers: { type: "boolean", describe: "With svg or png, also write <id>-answer.<format>" },
        dpi: valueFlag("dpi", wholeNumber(18, 1200), "The resolution of a png; default: 150"),
        language: valueFlag(
          "language",
          choice(LANGUAGES),
          "Of the words in a picture; default: en",
        ),
        ...readingFlags,
        ...effortFlags,
        force: forceFlag,
      })
      .example(
        "$0 export puzzles.jsonl --to svg --answers --out art",
        "Pictures for a page of your own",
      )
      .example("$0 export puzzles.jsonl --to cnf --out formulas", "Formulas for any SAT solver"),
  async run(args) {
    const tally = newTally();
    const nameFor = fileNamer();
    const kinds = formats.get(args.to);
    const passedOver = new Map<KindName, number>();
    const collected: Uint8Array[] = [];
    const write = async (name: string, content: string | Uint8Array): Promise<void> => {
      const file = join(args.out, `${nameFor(name)}.${args.to}`);
      await writeNew(file, content, args.force);
      await printResult(file);
    };
    for await (const found of recordsIn(catalogue, filesOf(args), args)) {
      if (found.type !== "record") noteRemark(tally, found);
      else if (kinds?.includes(found.record.kind) === false) {
        passedOver.set(found.record.kind, (passedOver.get(found.record.kind) ?? 0) + 1);
      } else {
        await forPuzzle(tally, found.place, async () => {
          const exported = await exportRecord(catalogue, found.record, args.to, args);
          if (exported.status !== "exported") return noteUnverified(tally, found.id, exported);
          for (const note of exported.notes ?? []) printMessage(`${found.id}: ${note}`);
          if (exported.isCollected) collected.push(Buffer.from(exported.puzzle));
          else await write(found.id, exported.puzzle);
          if (exported.answer !== undefined) await write(`${found.id}-answer`, exported.answer);
          tally.verified++;
        });
      }
    }
    if (collected.length > 0) await write("puzzles", Buffer.concat(collected));
    if (passedOver.size === 0) return exitCodeOf(tally);
    const left = [...passedOver]
      .map(([kind, count]) => counted(count, `${kind} puzzle`))
      .join(", ");
    const message = `${args.to} holds only ${kinds?.join(", ")}. Passed over: ${left}.`;
    if (tally.verified === 0 && exitCodeOf(tally) === EXIT.done)
      throw new UserError(message, { key: "--to" });
    printMessage(message);
    return exitCodeOf(tally);
  },
});
