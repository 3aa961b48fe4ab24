/** A request to read back, as plain data that a thread can be sent. pdf.js is loaded only to meet it. */

import type { Layout } from "../../book/layout.ts";
import { checkOptionsFor, type Effort } from "../../io/sat-solver.ts";
import type { PuzzleRecord } from "../../proof/record.ts";
import type { LoadedCatalogue } from "../../registry/catalogue.ts";
import type { ReadBack, ReadBackOptions } from "./index.ts";

export interface Portion extends Effort, Pick<ReadBackOptions, "isProved" | "skipped"> {
  readonly pdf: Uint8Array;
  readonly layout: Layout;
  readonly records: readonly PuzzleRecord[];
}

export async function* readPortion(
  catalogue: LoadedCatalogue,
  { pdf, layout, records, isProved, skipped, ...effort }: Portion,
): AsyncGenerator<ReadBack> {
  const { readBack } = await import("./index.ts");
  const toProve = isProved ? [] : records.map(({ kind }) => kind);
  const check = await checkOptionsFor(catalogue.checkers, toProve, effort);
  yield* readBack(catalogue, pdf, layout, records, { ...check, isProved, skipped });
}
