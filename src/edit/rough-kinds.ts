/**
 * Lets a long book be laid out a little at a time. Planning pages asks only how large each drawing
 * is, which is remembered. Once a pass has had its time, a puzzle that has not been measured yet is
 * taken to be like the last of its section that has. A pass that guessed nothing is exact.
 */

import type { Specification } from "../book/specification.ts";
import { deepHash, fingerprintOf } from "../job/fingerprint.ts";
import type { Drawing, Fitted, Frame } from "../kit/drawing.ts";
import type { StoredRecord } from "../proof/record.ts";
import type { KnownKind, LoadedCatalogue } from "../registry/catalogue.ts";

/** What has been measured, by what was asked. It serves every later state of the book. */
export type Measured = Map<string, Fitted | string>;

/** Some 50 MB, and a hundred layouts of a thick book. */
const MOST_MEASURED = 200_000;

export interface RoughKinds {
  /** Outside a pass, its kinds draw as ever. */
  readonly catalogue: LoadedCatalogue;
  /** Runs `plan`, measuring for about so many milliseconds. Gives whether nothing was guessed. */
  pass(milliseconds: number, plan: () => void): boolean;
}

const hashes = new WeakMap<StoredRecord, string>();

export function roughKinds(
  catalogue: LoadedCatalogue,
  records: readonly StoredRecord[],
  { lettering, book }: Specification,
  measured: Measured,
): RoughKinds {
  const recordOf = new Map<unknown, StoredRecord>(records.map((it) => [it.puzzle, it]));
  const setting = deepHash([lettering.typeface, book.language, book.address, book.replacements]);
  const latest = new Map<string, Fitted | string>();
  let current: { left: number; hasGuessed: boolean } | undefined;

  function recalled<Answer extends Fitted | string>(
    record: StoredRecord,
    question: string,
    measure: () => Answer,
  ): Answer {
    if (!hashes.has(record)) hashes.set(record, fingerprintOf(record.puzzle, record.solution));
    const own = `${hashes.get(record)} ${setting} ${question}`;
    const alike = `${record.kind} ${record.recipe?.section} ${question}`;
    if (current && current.left <= 0 && !measured.has(own) && latest.has(alike)) {
      current.hasGuessed = true;
      return latest.get(alike) as Answer;
    }
    const started = performance.now();
    const answer = measured.get(own) ?? measure();
    if (current && !measured.has(own)) current.left -= performance.now() - started;
    measured.set(own, answer);
    latest.set(alike, answer);
    return answer as Answer;
  }

  function fitted(role: string, puzzle: unknown, frame: Frame, draw: () => Fitted): Fitted {
    const record = recordOf.get(puzzle);
    if (!current || !record) return draw();
    const { width, height, typeSize, leastType, leastLine, mayContinue, mostCell } = frame;
    const question = [role, width, height, typeSize, leastType, leastLine, mayContinue, mostCell];
    const size = recalled(record, question.join(), () => withoutShapes(draw()));
    return withShapesOnDemand(size, draw);
  }

  function rough(kind: KnownKind): KnownKind {
    const { draw, drawAnswer, hint } = kind.page;
    const page: KnownKind["page"] = {
      ...kind.page,
      draw: (puzzle, frame) => fitted("puzzle", puzzle, frame, () => draw(puzzle, frame)),
      drawAnswer:
        drawAnswer &&
        ((puzzle, solution, frame) =>
          fitted("answer", puzzle, frame, () => drawAnswer(puzzle, solution, frame))),
      hint:
        hint &&
        ((puzzle, solution, locale) => {
          const record = recordOf.get(puzzle);
          const find = (): string => hint(puzzle, solution, locale);
          return record ? recalled(record, "hint", find) : find();
        }),
    };
    return { ...kind, page };
  }

  const kinds = new Map([...catalogue.kinds].map(([name, kind]) => [name, rough(kind)]));
  return {
    catalogue: { ...catalogue, kinds },
    pass(milliseconds, plan) {
      current = { left: milliseconds, hasGuessed: false };
      try {
        plan();
        if (!current.hasGuessed && measured.size > MOST_MEASURED) measured.clear();
        return !current.hasGuessed;
      } finally {
        current = undefined;
      }
    },
  };
}

function withoutShapes(fitted: Fitted): Fitted {
  if (fitted.status !== "drawn") return fitted;
  return { ...fitted, drawings: fitted.drawings.map((drawing) => ({ ...drawing, shapes: [] })) };
}

function withShapesOnDemand(size: Fitted, draw: () => Fitted): Fitted {
  if (size.status !== "drawn") return size;
  const drawings = size.drawings.map(
    (drawing, at): Drawing => ({
      ...drawing,
      get shapes() {
        const whole = draw();
        return (whole.status === "drawn" && whole.drawings[at]?.shapes) || [];
      },
    }),
  );
  return { ...size, drawings };
}
