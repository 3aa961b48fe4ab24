/** Printed hints, held against the proved answer. */

import { statementsIn } from "../../../kit/account.ts";
import type { ClearPuzzle, ClearSolution, PartitionPuzzle, PartitionSolution } from "../schema.ts";
import { TEXT } from "../text/index.ts";

/** Strips that are said to share a bucket must do so, and those that are said not to must not. */
export function falsePartitionHint(
  hint: string,
  { numbers }: PartitionPuzzle,
  { buckets }: PartitionSolution,
): string | undefined {
  const spelt = (heights: readonly number[]): string => heights.toSorted((a, b) => a - b).join();
  const contents = new Set(
    buckets.map((own) => spelt(numbers.filter((_, at) => buckets[at] === own).map((it) => it + 1))),
  );
  const isBucket = (sum: string): boolean => contents.has(spelt(sum.split("+").map(Number)));
  return statementsIn(TEXT, "partition.hint.", hint).find(({ key, values }) => {
    if (key === "partition.hint.one-bucket") return !isBucket(values.heights);
    return values.others !== undefined && !isBucket(`${values.height}+${values.others}`);
  })?.printed;
}

export function falseClearHint(
  hint: string,
  { pieces }: ClearPuzzle,
  { rows }: ClearSolution,
): string | undefined {
  const columnsOf = (block: number): number[] =>
    rows.flatMap((row) => [...row].flatMap((it, x) => (it === block.toString(36) ? x + 1 : [])));
  // A row vanishes with the last block that falls into it.
  const filledBy = rows.map((row) =>
    Math.max(...Array.from(row, (it) => Number.parseInt(it, 36) || 0)),
  );
  const firstRow = filledBy.toReversed().indexOf(Math.min(...filledBy)) + 1;
  return statementsIn(TEXT, "clear.hint.", hint).find(({ key, values }) => {
    const { column, from = column, to = column, row } = values;
    const columns = columnsOf(key.startsWith("clear.hint.last") ? pieces.length : 1);
    if (from) return Number(from) !== Math.min(...columns) || Number(to) !== Math.max(...columns);
    return row !== undefined && Number(row) !== firstRow;
  })?.printed;
}
