/** From the names, groups and files that a user lists to the one that a slot gets. */

import type { Collection, Turn } from "../kit/gallery.ts";
import { seededRandom } from "../kit/random.ts";
import { isGroup, namesIn, pictureName } from "./picture-names.ts";

export function deal(
  collection: Collection,
  sources: string | readonly string[],
  { index, sectionSeed }: Turn,
): string {
  const random = seededRandom(`${sectionSeed} ${collection}`);
  const listed = [sources].flat();
  const members = listed.filter(isGroup).flatMap((group) => namesIn(collection, group));
  const named = listed.filter((source) => !isGroup(source));
  const taken = new Set(named.map(pictureName));
  // Several groups are shuffled together, after whatever is asked for by name.
  const pack = [...named, ...random.shuffle([...new Set(members)].filter((it) => !taken.has(it)))];
  return pack[index % pack.length];
}
