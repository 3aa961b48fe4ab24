import { eachCell, type Scan } from "../../../kit/reader.ts";

/** A count that is measured on the page may be a little off a whole number. */
export function times<Item>(count: number, item: (at: number) => Item): Item[] {
  return Array.from({ length: Math.round(count) }, (_, at) => item(at));
}

/** The squares that are filled from the start. An answer's pieces are not among them. */
export function boardIn(scan: Scan): string[] {
  const markAt = (x: number, y: number): string =>
    scan.roleAt(x + 0.5, y + 0.5, ["paper", "piece", "stack"]) === "stack" ? "#" : ".";
  return eachCell(scan, markAt).map((row) => row.join(""));
}
