import { choice } from "../../../kit/params.ts";
import { valueFlag } from "../../../terminal/flags.ts";
import { printResult } from "../../../terminal/output.ts";
import { writePlaintext } from "../formats/plaintext.ts";
import { writeRle } from "../formats/rle.ts";
import { formatRule } from "../formats/rule.ts";
import { boxOf, type Pattern, populationOf } from "../model/pattern.ts";

const WRITERS = { rle: writeRle, cells: writePlaintext };

export const toFlag = valueFlag("to", choice(["rle", "cells"]), "Print rle (the default) or cells");

export async function printPattern(
  pattern: Pattern,
  generation: number,
  { to = "rle", json }: { readonly to?: keyof typeof WRITERS; readonly json?: boolean },
): Promise<void> {
  const written = WRITERS[to](pattern);
  if (!json) return printResult(written.trimEnd());
  const population = populationOf(pattern.cells);
  const [rule, box] = [formatRule(pattern), boxOf(pattern.cells)];
  return printResult(JSON.stringify({ generation, population, rule, box, [to]: written }));
}
