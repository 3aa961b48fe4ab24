import { loadKernel } from "../../../io/kernel.ts";
import { defineCommand, EXIT } from "../../../kit/command.ts";
import { wholeNumber } from "../../../kit/params.ts";
import { seededRandom } from "../../../kit/random.ts";
import { jsonFlag, valueFlag } from "../../../terminal/flags.ts";
import { printResult } from "../../../terminal/output.ts";
import { printTable } from "../../../terminal/table.ts";
import { takeCensus } from "../discovery/census.ts";
import { seedFlag, seedOrFresh, symmetryFlag } from "./flags.ts";

const USUAL_SOUPS = 1000;
/** A couple of hours on one core. */
const MOST_SOUPS = 10_000_000;

export const command = defineCommand({
  options: (yargs) =>
    yargs.options({
      soups: valueFlag("soups", wholeNumber(1, MOST_SOUPS), `How many; default: ${USUAL_SOUPS}`),
      symmetry: symmetryFlag,
      seed: seedFlag,
      json: jsonFlag,
    }),
  async run({ soups = USUAL_SOUPS, symmetry = "none", seed: typed, json }) {
    const seed = seedOrFresh(typed);
    const census = takeCensus(soups, symmetry, seededRandom(seed), loadKernel("life"));
    const total = census.objects.reduce((sum, { count }) => sum + count, 0);
    if (json) {
      await printResult(JSON.stringify({ seed, soups, symmetry, total, ...census }));
      return EXIT.done;
    }
    await printResult(`Soups: ${soups}. Unsettled: ${census.unsettled}. Objects: ${total}.`);
    await printTable([
      ["Count", "One in", "Name", "Apgcode"],
      ...census.objects.map(({ count, name, apgcode }) => {
        const oneIn = Math.round((10 * total) / count) / 10;
        return [count, oneIn, name, apgcode];
      }),
    ]);
    return EXIT.done;
  },
});
