import { UserError } from "../../../kit/errors.ts";
import { Ledger } from "../../../ledger/ledger.ts";

export const ledgerArgument = {
  type: "string",
  demandOption: true,
  describe: "A ledger file, or the config of a series",
} as const;

export function isConfig(named: string): boolean {
  return /\.(ya?ml|json)$/i.test(named);
}

export async function ledgerFile(named: string): Promise<string> {
  if (!isConfig(named)) return named;
  const { readConfig } = await import("../../../job/config.ts");
  const { catalogue } = await import("../../catalogue.ts");
  const { series } = await readConfig(named, catalogue);
  if (series) return series.ledger;
  throw new UserError("it names no series, and so has no ledger. Add `series`.", { file: named });
}

export async function withLedger<Result>(
  named: string,
  use: (ledger: Ledger) => Result | Promise<Result>,
): Promise<Result> {
  const ledger = new Ledger(await ledgerFile(named));
  try {
    return await use(ledger);
  } finally {
    ledger.close();
  }
}
