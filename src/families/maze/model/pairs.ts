/** The bundled pairs of pictures. Each has a caption of its own, whose key names the pair. */

import type { Art } from "../schema.ts";
import { en } from "../text/en.ts";

type Key = keyof typeof en;

const PAIR_KEY = /^caption\.(.+)-to-(.+)$/;

export const PAIRS: readonly Art[] = Object.keys(en).flatMap((key) => {
  const [, start, goal] = PAIR_KEY.exec(key) ?? [];
  return start ? [{ start, goal }] : [];
});

export function captionKeyOf({ start, goal }: Art): Key {
  const key = `caption.${start}-to-${goal}`;
  return key in en ? (key as Key) : "caption.other";
}

/** The other pictures face left, or neither way. */
export const FACING_RIGHT: ReadonlySet<string> = new Set(["rocket", "airplane"]);
