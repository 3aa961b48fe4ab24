/** One record as the file of another format. Nothing but a formula leaves here unproved. */

import { headed } from "../io/cnf-heading.ts";
import { checkOptionsFor, type Effort } from "../io/sat-solver.ts";
import { toSvg } from "../io/svg.ts";
import type { Fitted, Frame } from "../kit/drawing.ts";
import { didYouMean, UserError } from "../kit/errors.ts";
import type { Exporter } from "../kit/formats.ts";
import type { Page } from "../kit/kind.ts";
import type { Language } from "../kit/language.ts";
import { kindsWith } from "../proof/checker.ts";
import { checkRecord, toCnf, type Unverified } from "../proof/index.ts";
import type { PuzzleRecord } from "../proof/record.ts";
import { type Catalogue, loadFormats, loadKind } from "../registry/catalogue.ts";
import { onSmallestSheet } from "./picture.ts";

export interface ExportOptions extends Effort {
  /** For `svg` and `png`: draw the answer too. */
  readonly answers?: boolean;
  /** For `png`. Default: 150. */
  readonly dpi?: number;
  /** For the words in a picture. Default: `en`. */
  readonly language?: Language;
}

export interface Exported {
  readonly status: "exported";
  readonly puzzle: string | Uint8Array;
  readonly answer?: string | Uint8Array;
  /** Set where the format keeps many puzzles in one file, end to end. */
  readonly isCollected?: boolean;
  /** What the format could not keep. */
  readonly notes?: readonly string[];
}

/** `svg`, `png`, `cnf`, or a format that a family brings. */
export type ExportFormat = string;

/** In points. */
const MARGIN = 12;

/** Every format, with the kinds that it can hold. */
export async function exportFormats(catalogue: Catalogue): Promise<Map<ExportFormat, string[]>> {
  const { checkers } = catalogue;
  const all = [...checkers.keys()];
  const formats = new Map([
    ["svg", all],
    ["png", all],
  ]);
  for (const { format, kinds } of await exportersOf(catalogue)) {
    formats.set(format, [...(formats.get(format) ?? []), ...kinds]);
  }
  return formats.set("cnf", kindsWith(checkers, "hasFormula"));
}

async function exportersOf(catalogue: Catalogue): Promise<Exporter[]> {
  return (await loadFormats(catalogue)).flatMap(({ exporters = [] }) => exporters);
}

/** Throws `UserError` where the format cannot hold the puzzle. */
export async function exportRecord(
  catalogue: Catalogue,
  record: PuzzleRecord,
  format: ExportFormat,
  options: ExportOptions = {},
): Promise<Exported | Unverified> {
  const { checkers } = catalogue;
  const formats = await exportFormats(catalogue);
  const kinds = formats.get(format);
  if (!kinds) {
    throw new UserError(`"${format}" is not a format. ${didYouMean(format, [...formats.keys()])}`);
  }
  if (checkers.has(record.kind) && !kinds.includes(record.kind)) {
    throw new UserError(`${format} holds only ${kinds.join(", ")}, not ${record.kind}.`);
  }
  const checking = await checkOptionsFor(checkers, [record.kind], options);
  if (format === "cnf") {
    // A formula is the question, not the answer: an ambiguous puzzle gets a satisfiable one.
    const encoded = toCnf(checkers, record, checking);
    if (encoded.status !== "encoded") return encoded;
    return { status: "exported", puzzle: headed(checkers, record, encoded.cnf) };
  }
  const verdict = checkRecord(checkers, record, checking);
  if (verdict.status !== "verified") return verdict;
  const solved = { ...record, solution: verdict.solution } as PuzzleRecord;
  const exporter = (await exportersOf(catalogue)).find(
    (known) => known.format === format && known.kinds.includes(record.kind),
  );
  if (exporter) {
    const notes = exporter.losses?.(solved) ?? [];
    const puzzle = await exporter.write(solved);
    const { isCollected } = exporter;
    return {
      status: "exported",
      puzzle,
      ...(isCollected && { isCollected }),
      ...(notes.length > 0 && { notes }),
    };
  }
  return pictures(solved, (await loadKind(catalogue, record.kind)).page, format, options);
}

async function pictures(
  { puzzle, solution }: PuzzleRecord,
  { draw, drawAnswer }: Page,
  format: ExportFormat,
  { answers, dpi, language }: ExportOptions,
): Promise<Exported> {
  const picture = async (fit: (frame: Frame) => Fitted): Promise<string | Uint8Array> => {
    const drawing = onSmallestSheet(fit, language);
    if (format === "svg") return toSvg(drawing, { margin: MARGIN });
    return (await import("../io/png.ts")).toPng(drawing, { margin: MARGIN, dpi });
  };
  const hasAnswer = answers && solution && drawAnswer;
  return {
    status: "exported",
    puzzle: await picture((frame) => draw(puzzle, frame)),
    answer: hasAnswer ? await picture((frame) => drawAnswer(puzzle, solution, frame)) : undefined,
  };
}
