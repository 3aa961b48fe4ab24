/** Reading the compact page of Buckets, by counting the blocks and the lines that are printed. */

import { type Figure, Illegible, only, type Scan } from "../../../kit/reader.ts";
import { times } from "./squares.ts";

const BLOCK_ROWS = 2;
const STRIP_ROLES = ["paper", "piece", "shaded-piece"] as const;

/** A strip's blocks. Its label must give their number, and its tone whether that is odd. */
function heightOf(strip: Scan, label: Scan | undefined): number {
  const roles = times(strip.height, (row) => strip.roleAt(0.5, row + 0.5, STRIP_ROLES));
  const height = roles.filter((role) => role !== "paper").length / BLOCK_ROWS;
  const text = label?.texts.map((each) => each.text).join(" ");
  if (text !== String(height)) {
    throw new Illegible(`a strip of height ${height} is labelled ${text || "with nothing"}`);
  }
  if (roles.includes(height % 2 === 1 ? "piece" : "shaded-piece")) {
    throw new Illegible(`the strip of height ${height} has the wrong tone`);
  }
  return height;
}

/** Each block that a bucket holds has a line over it. */
function capacityOf(bucket: Scan): number {
  const isRuled = (y: number): boolean =>
    bucket.shows("grid", 0.5, y) || bucket.shows("line", 0.5, y);
  return times(bucket.height, isRuled).filter(Boolean).length;
}

/** The strips must just fill the buckets, which must hold what their ruler says. */
export function compactHeights(figure: Figure): number[] {
  const labels = figure("height");
  const heights = figure("strip").map((strip, at) => heightOf(strip, labels[at]));
  const [brim] = only(figure, "ruler").texts.toSorted((a, b) => a.y - b.y);
  const capacities = figure("empty-bucket").map(capacityOf);
  const due = (3 * heights.reduce((a, b) => a + b, 0)) / heights.length;
  const figures = [Number(brim?.text), ...capacities];
  if (3 * capacities.length !== heights.length || figures.some((each) => each !== due)) {
    const buckets = `buckets of ${capacities.join(", ")} beside a ruler of ${brim?.text}`;
    throw new Illegible(`strips of heights ${heights.join(", ")} do not suit ${buckets}`);
  }
  return heights;
}

/** The heights in each bucket of an answer. Strips come bucket by bucket, each from the top down. */
export function compactContents(figure: Figure): number[][] {
  const heights = figure("stacked").map((strip) => heightOf(strip, strip));
  return figure("full-bucket").map(({ texts }, bucket) => {
    const own = heights.splice(0, texts.length);
    if (own.join() === texts.map(({ text }) => text).join()) return own;
    throw new Illegible(`bucket ${bucket + 1} does not hold the strips that are drawn for it`);
  });
}
