/** One record as the file of another format. Nothing but a formula leaves here unproved. */

import { CNF_KINDS, toCnf } from "../bound.ts";
import { checkRecord } from "../check.ts";
import { CROSSWORD_FORMATS } from "../families/crossword/formats/index.ts";
import { writePlaintext } from "../families/life/formats/plaintext.ts";
import { patternOfRecord } from "../families/life/formats/record.ts";
import { writeRle } from "../families/life/formats/rle.ts";
import type { Pattern } from "../families/life/model/pattern.ts";
import { toSvg } from "../io/svg.ts";
import type { Drawing } from "../kit/drawing.ts";
import { didYouMean, UserError } from "../kit/errors.ts";
import type { Language } from "../kit/language.ts";
import type { Unverified } from "../proof/index.ts";
import type { KindName, PuzzleRecord, RecordOf } from "../proof/record.ts";
import { kindNamed } from "../registry.ts";
import { checkOptionsFor, type Effort } from "./examine.ts";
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
}

type Files = Omit<Exported, "status">;

interface Writer {
  /** Default: all. */
  readonly kinds?: readonly KindName[];
  write(record: PuzzleRecord, options: ExportOptions): Files | Promise<Files>;
}

/** In points. */
const MARGIN = 12;

const WRITERS = {
  svg: pictures((drawing) => toSvg(drawing, { margin: MARGIN })),
  png: pictures(async (drawing, { dpi }) =>
    (await import("../io/png.ts")).toPng(drawing, { margin: MARGIN, dpi }),
  ),
  puz: crosswords(CROSSWORD_FORMATS.puz),
  ipuz: crosswords(CROSSWORD_FORMATS.ipuz),
  xd: crosswords(CROSSWORD_FORMATS.xd),
  rle: patterns(writeRle),
  cells: patterns(writePlaintext),
  fumen: {
    kinds: ["tetris-clear", "tetris-play"],
    write: async (record) => ({
      puzzle: `${(await import("../families/tetris/formats/record-fumen.ts")).fumenOf(record)}\n`,
    }),
  },
} satisfies Record<string, Writer>;

export type ExportFormat = keyof typeof WRITERS | "cnf";
export const EXPORT_FORMATS = [...Object.keys(WRITERS), "cnf"] as readonly ExportFormat[];

export function kindsFor(format: ExportFormat): readonly KindName[] | undefined {
  return format === "cnf" ? CNF_KINDS : (WRITERS[format] as Writer).kinds;
}

/** Throws `UserError` where the format cannot hold the puzzle. */
export async function exportRecord(
  record: PuzzleRecord,
  format: ExportFormat,
  options: ExportOptions = {},
): Promise<Exported | Unverified> {
  if (!EXPORT_FORMATS.includes(format)) {
    throw new UserError(`"${format}" is not a format. ${didYouMean(format, EXPORT_FORMATS)}`);
  }
  const kinds = kindsFor(format);
  if (kinds?.includes(record.kind) === false) {
    throw new UserError(`${format} holds only ${kinds.join(", ")}, not ${record.kind}.`);
  }
  const checking = await checkOptionsFor(record.kind, options);
  if (format === "cnf") {
    // A formula is the question, not the answer: an ambiguous puzzle gets a satisfiable one.
    const encoded = toCnf(record, checking);
    return encoded.status === "encoded" ? { status: "exported", puzzle: encoded.cnf } : encoded;
  }
  const verdict = checkRecord(record, checking);
  if (verdict.status !== "verified") return verdict;
  const solved = { ...record, solution: verdict.solution } as PuzzleRecord;
  return { status: "exported", ...(await WRITERS[format].write(solved, options)) };
}

function pictures(
  render: (drawing: Drawing, options: ExportOptions) => string | Promise<Uint8Array>,
): Writer {
  return {
    async write({ kind, puzzle, solution }, options) {
      const { draw, drawAnswer } = kindNamed(kind).page;
      const picture = (fit: Parameters<typeof onSmallestSheet>[0]): ReturnType<typeof render> =>
        render(onSmallestSheet(fit, options.language), options);
      const hasAnswer = options.answers && solution && drawAnswer;
      return {
        puzzle: await picture((frame) => draw(puzzle, frame)),
        answer: hasAnswer
          ? await picture((frame) => drawAnswer(puzzle, solution, frame))
          : undefined,
      };
    },
  };
}

function crosswords(format: (typeof CROSSWORD_FORMATS)["puz"]): Writer {
  return {
    kinds: ["crossword"],
    write: (record) => ({ puzzle: format.write(record as RecordOf<"crossword">) }),
  };
}

function patterns(write: (pattern: Pattern, name?: string) => string): Writer {
  return {
    kinds: ["life-reverse", "life-still", "life-forward", "life-pattern"],
    write(record) {
      const pattern = patternOfRecord(record);
      if (!pattern) throw new UserError("it has no solution, so there is no board to write.");
      return { puzzle: write(pattern, record.id) };
    },
  };
}
