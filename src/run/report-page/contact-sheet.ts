/** Small pictures of a job's puzzles and their answers, spread evenly over the book. */

import { MEGABYTE } from "../../io/files.ts";
import { measureBundled } from "../../io/fonts.ts";
import { toSvg } from "../../io/svg.ts";
import { spread } from "../../job/plan.ts";
import type { Fitted, Frame } from "../../kit/drawing.ts";
import { roughly } from "../../kit/rough-measure.ts";
import type { Grade, StoredRecord } from "../../proof/record.ts";
import { kindNamed, type LoadedCatalogue } from "../../registry/catalogue.ts";
import { placeOf, type SectionState, totals } from "../coordinator.ts";
import type { JobStore } from "../job-store.ts";
import type { Job } from "../prepare.ts";

/** Together these keep the page small enough to mail and quick to open. */
const MOST_PICTURES = 120;
const MOST_CHARACTERS = 8 * MEGABYTE;
/** A record this long has so many lines that they would merge into grey. */
const MOST_RECORD_BYTES = 100_000;

export interface Picture {
  readonly number: number;
  readonly id: string;
  readonly grade?: Grade;
  /** SVG elements. Empty where the puzzle is too large to show, or has no answer. */
  readonly puzzle: string;
  readonly answer: string;
}

export function contactSheet(
  { ledger, run }: JobStore,
  sections: readonly SectionState[],
  { config, press }: Job,
  edited: ReadonlyMap<string, StoredRecord> = new Map(),
): Picture[] {
  const indexes = spread(totals(sections).made, MOST_PICTURES);
  return indexes.map((index) => {
    const { section, slot } = placeOf(index + 1, sections);
    const position = { run, section: section.index, slot };
    const { id, grade, record } = ledger.puzzleAt(position, MOST_RECORD_BYTES);
    const shown = record && (edited.get(id) ?? JSON.parse(record));
    const drawn = shown ? draw(shown, config.catalogue, press.wholePage) : NO_PICTURE;
    const fits = drawn.puzzle.length + drawn.answer.length <= MOST_CHARACTERS / indexes.length;
    return {
      number: index + 1,
      id,
      grade,
      ...(fits ? drawn : NO_PICTURE),
    };
  });
}

const NO_PICTURE = { puzzle: "", answer: "" };

function draw(
  { kind, puzzle, solution }: StoredRecord,
  catalogue: LoadedCatalogue,
  frame: Frame,
): typeof NO_PICTURE {
  const { page } = kindNamed(catalogue, kind);
  // So small a picture shows no kerning, but a puzzle that only just fits may need it.
  const sketch = page.draw(puzzle, { ...frame, measure: roughly(frame.measure) });
  return {
    puzzle: asSvg(sketch.status === "drawn" ? sketch : page.draw(puzzle, frame)),
    answer: asSvg(solution && page.drawAnswer?.(puzzle, solution, frame)),
  };
}

function asSvg(fitted: Fitted | undefined): string {
  if (fitted?.status !== "drawn") return "";
  const options = { margin: 4, measure: roughly(measureBundled) };
  return fitted.drawings.map((drawing) => toSvg(drawing, options)).join("");
}
