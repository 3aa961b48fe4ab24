import { z } from "zod";
import { GROUP_NAMES, isGroup, loosely, pictureName } from "../../../art/picture-names.ts";
import type { Size } from "../../../kit/drawing.ts";
import { guessAt, UserError } from "../../../kit/errors.ts";
import { gradeParam } from "../../../kit/grade-param.ts";
import type { Slot } from "../../../kit/kind.ts";
import type { Language } from "../../../kit/language.ts";
import { sources, wholeNumber } from "../../../kit/params.ts";
import type { Grade } from "../../../proof/record.ts";
import { holdsAny, holdsMost, type Room, roomOf } from "../draw/room.ts";
import { SUBJECTS } from "../pictures/collection.ts";

export const SIDES = { least: 5, most: 30 };

export const nonogramParams = z.strictObject({
  grade: gradeParam,
  width: wholeNumber(SIDES.least, SIDES.most)
    .optional()
    .describe("Columns; left out, the height, or else it follows the grade and the picture"),
  height: wholeNumber(SIDES.least, SIDES.most).optional().describe("Rows; left out, the width"),
  picture: sources()
    .optional()
    .describe(
      "A bundled picture, a group such as animals, a file, or a list of them; default: all",
    ),
});
export type NonogramParams = z.infer<typeof nonogramParams>;

export interface NonogramSettings extends Partial<Size> {
  readonly grade?: Grade;
  /** Of the caption. */
  readonly language: Language;
  /** Set where the page cannot hold every puzzle of the size. */
  readonly room?: Room;
  /** The subject or the file that this slot must have. */
  readonly picture?: string;
  /** Otherwise it draws on these groups, less the subjects that other slots must have. */
  readonly groups?: readonly string[];
  readonly reserved?: readonly string[];
}

export function isFile(source: string): boolean {
  return /[./\\]/.test(source);
}

export function planNonogram(params: NonogramParams, { index, page }: Slot): NonogramSettings {
  const { grade, width = params.height, height = params.width, picture = "all" } = params;
  const size = width && height ? { width, height } : undefined;
  const room = roomOf(page);
  // A size that is too large for the page is refused by `misfit`, unless nothing is to be printed.
  const isTight = size
    ? holdsMost(size, room) && !holdsAny(size, room)
    : !holdsAny({ width: SIDES.most, height: SIDES.most }, room);
  const common = { grade, ...size, language: page.language, ...(isTight && { room }) };

  const listed = [picture].flat();
  const named = [...new Set(listed.filter((source) => !isGroup(source)).map(known))];
  if (index < named.length) return { ...common, picture: named[index] };
  const groups = listed.filter(isGroup).map(loosely);
  if (groups.length > 0) return { ...common, groups, reserved: named.filter((it) => !isFile(it)) };
  const reason = `no picture comes twice in a book, and this names only ${named.length}. Lower count, or add pictures or a group such as "all".`;
  throw new UserError(reason, { key: "picture" });
}

function known(source: string): string {
  if (isFile(source)) return source;
  if (SUBJECTS.includes(loosely(source))) return loosely(source);
  const guess = guessAt(source, [...SUBJECTS, ...GROUP_NAMES]);
  const fault = pictureName(source)
    ? [`"${source}" makes no good nonogram.`]
    : [`"${source}" is neither a bundled picture nor a file's name with its extension.`, guess];
  const remedy = "`puzzlepress nonogram pictures` lists those that can be used.";
  throw new UserError([...fault, remedy].filter(Boolean).join(" "), { key: "picture" });
}
