/** The general way from a table of any shape to a list. */

import type { Language, Letters } from "../../kit/language.ts";
import { arrange, type ParsedList } from "./columns.ts";
import { collectEntries } from "./entries.ts";
import { withoutMarkup } from "./markup.ts";
import { reshaped } from "./reshape.ts";
import type { Table } from "./table.ts";

export function tableList(typed: Table, language: Language, letters?: Letters): ParsedList {
  const table = reshaped(withoutMarkup(typed));
  const arrangement = arrange(table.rows);
  const { entries, notes: entryNotes } = collectEntries(
    arrangement,
    table.separator,
    language,
    letters,
  );
  const notes = [...table.notes, ...arrangement.notes, ...entryNotes].sort(
    (a, b) => (a.line ?? 0) - (b.line ?? 0),
  );
  return { entries, notes, separator: table.separator, columns: arrangement.columns };
}
