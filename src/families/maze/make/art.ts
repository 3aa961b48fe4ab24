/** Which pictures stand at the ends of a slot's maze. */

import { z } from "zod";
import { isGroup, namesIn, requirePicture } from "../../../art/picture-names.ts";
import { UserError } from "../../../kit/errors.ts";
import type { Slot } from "../../../kit/kind.ts";
import { text, yesOrNo } from "../../../kit/params.ts";
import { seededRandom } from "../../../kit/random.ts";
import { PAIRS } from "../model/pairs.ts";
import type { Art } from "../schema.ts";

const wish = z.union([text(100), z.strictObject({ start: text(100), goal: text(100) })]);

export const artParam = z.union([yesOrNo(), wish, z.array(wish).min(1).max(1000)], {
  error:
    "must be true, a name such as mouse, { start: mouse, goal: cheese }, or a list of up to 1,000 of those",
});

function pictureCalled(typed: string): string {
  return requirePicture(typed, { key: "art" });
}

function pairsFor(wanted: z.infer<typeof wish>, sectionSeed: string): Art[] {
  if (typeof wanted !== "string") {
    return [{ start: pictureCalled(wanted.start), goal: pictureCalled(wanted.goal) }];
  }
  const starts = isGroup(wanted) ? namesIn("pictures", wanted) : [pictureCalled(wanted)];
  const pairs = PAIRS.filter(({ start }) => starts.includes(start));
  if (pairs.length === 0) {
    const reason = `no bundled pair starts with "${wanted}". Name both: { start: cat, goal: house }.`;
    throw new UserError(reason, { key: "art" });
  }
  return seededRandom(`${sectionSeed} art`).shuffle(pairs);
}

/** No pair comes twice until all that were asked for have come once. */
export function dealArt(
  art: z.infer<typeof artParam> | undefined,
  { index, sectionSeed }: Slot,
): Art | undefined {
  if (!art) return undefined;
  const wishes = art === true ? ["all"] : [art].flat();
  const pack = [...new Set(wishes.flatMap((wanted) => pairsFor(wanted, sectionSeed)))];
  return pack[index % pack.length];
}
