import { loadKernel } from "../../../io/kernel.ts";
import { defineCommand, EXIT } from "../../../kit/command.ts";
import { wholeNumber } from "../../../kit/params.ts";
import { jsonFlag, valueFlag } from "../../../terminal/flags.ts";
import { printResult } from "../../../terminal/output.ts";
import { printTable } from "../../../terminal/table.ts";
import {
  type Identity,
  identifyPattern,
  MOST_PATIENCE,
  USUAL_PATIENCE,
} from "../discovery/identify.ts";
import { withPattern, withPatternFile } from "./flags.ts";

export const command = defineCommand({
  options: (yargs) =>
    withPatternFile(yargs).options({
      generations: valueFlag(
        "generations",
        wholeNumber(1, MOST_PATIENCE),
        `How long to wait for it to settle; default: ${USUAL_PATIENCE}`,
      ),
      json: jsonFlag,
    }),
  async run(args) {
    const identity = await withPattern(args, (pattern) =>
      identifyPattern(pattern, loadKernel("life"), args.generations),
    );
    if (args.json) await printResult(JSON.stringify(identity));
    else await printIdentity(identity);
    return identity.type === "unsettled" ? EXIT.undecided : EXIT.done;
  },
});

async function printIdentity(identity: Identity): Promise<void> {
  const { type, name, apgcode, objects } = identity;
  await printResult(verdictOn(identity));
  if (name) await printResult(`Name: ${name}`);
  if (apgcode) await printResult(`Apgcode: ${apgcode}`);
  const parts = objects.reduce((sum, { count }) => sum + count, 0);
  if (type === "settles" && parts === 0) return printResult(`Period: ${identity.period}`);
  if (type !== "settles" && parts <= 1) return;
  await printResult("Made of:");
  await printTable(objects.map((part) => [part.count, part.name ?? part.type, part.apgcode]));
}

function verdictOn({ type, period, dx, dy, generation, population }: Identity): string {
  switch (type) {
    case "still-life":
      return `Still life of ${population} cells.`;
    case "oscillator":
      return `Oscillator of period ${period}.`;
    case "spaceship":
      return `Spaceship of period ${period}, which moves by (${dx}, ${dy}).`;
    case "dies-out":
      return `Dies out at generation ${generation}.`;
    case "settles":
      return `Settles at generation ${generation}, with ${population} cells.`;
    case "unsettled":
      return (
        `Not settled by generation ${generation}, when it has ${population} cells. ` +
        "It may never settle; to wait longer, raise --generations."
      );
  }
}
