/** The texts of a record that its owner may reword: its title, its caption, and what its kind adds. */

import type { EditableText } from "../../kit/kind.ts";
import type { StoredRecord } from "../../proof/record.ts";
import type { KnownKind } from "../../registry/catalogue.ts";

const NOTES = ["title", "caption"] as const;

/** Names one text in the whole book. */
export function keyOf(id: string, entry: string): string {
  return `${id} ${entry.toLowerCase().replaceAll(" ", "")}`;
}

function ownTexts({ puzzle, solution }: StoredRecord, kind: KnownKind): readonly EditableText[] {
  return kind.editable?.textsOf(puzzle, solution) ?? [];
}

/** A puzzle that prints a title of its own has no second one. */
export function textsOf(record: StoredRecord, kind: KnownKind): EditableText[] {
  const own = ownTexts(record, kind);
  const notes = NOTES.map(
    (entry) => own.find((it) => it.entry === entry) ?? { entry, text: record[entry] ?? "" },
  );
  return [...notes, ...own.filter((it) => !notes.includes(it))];
}

export function withText(
  record: StoredRecord,
  kind: KnownKind,
  { entry, text }: EditableText,
): StoredRecord {
  if (ownTexts(record, kind).some((it) => it.entry === entry)) {
    const solution =
      record.solution && kind.editable?.withAnswerText?.(record.solution, entry, text);
    return {
      ...record,
      puzzle: kind.editable?.withText(record.puzzle, entry, text),
      ...(solution && { solution }),
    } as StoredRecord;
  }
  return { ...record, [entry]: text || undefined };
}
