import { ICON_NOTICE } from "../art/pictures/icons.ts";
import { pictureNotice } from "../art/pictures/load.ts";
import { ICON_CREDIT, PICTURE_CREDIT } from "../kit/gallery.ts";
import { loadNotices } from "../words/lists/lexicon-file.ts";

/** What a book of these records must print for the word data and the pictures that they credit. */
export async function noticesFor(
  records: readonly { readonly credits?: readonly string[] }[],
): Promise<string[]> {
  const credits = new Set(records.flatMap((record) => record.credits ?? []));
  const forWords = await loadNotices([...credits]);
  return [
    ...forWords,
    ...(credits.has(PICTURE_CREDIT) ? [pictureNotice()] : []),
    ...(credits.has(ICON_CREDIT) ? [ICON_NOTICE] : []),
  ];
}
