/** Takes out the HTML that comes along when text is pasted from a web page or a flash-card program. */

import { decodeHTMLStrict } from "entities/decode";
import { quoted } from "../../kit/user-text.ts";
import { htmlToText, TAG } from "../html.ts";
import type { Note, Table } from "./table.ts";

const ENTITY = /&(?:[a-z][a-z\d]{1,30}|#\d{1,7}|#x[\da-f]{1,6});/gi;

/** No text holds this non-character, so it can stand for an entity's semicolon. */
const SHIELD = "\ufdd0";

/** A line whose markup holds nothing that could be taken for a separator. */
export function shielded(line: string): string {
  if (!line.includes("&") && !line.includes("<")) return line;
  return line
    .replace(TAG, (tag, slash, name, rest) => (rest ? `<${slash}${name}/>` : tag))
    .replace(ENTITY, (it) => (decodeHTMLStrict(it) === it ? it : it.replace(";", SHIELD)));
}

export function withoutMarkup(table: Table): Table {
  const notes: Note[] = [];
  const rows = table.rows.flatMap((row) => {
    if (!row.cells.some((cell) => /[<&]/.test(cell))) return row;
    const cells = row.cells.map((cell) => {
      const plain = plainText(cell);
      if (plain !== cell) notes.push({ line: row.line, text: `read HTML as ${quoted(plain)}.` });
      return plain;
    });
    return cells.some(Boolean) ? { ...row, cells } : [];
  });
  return notes.length === 0 ? table : { ...table, rows, notes: [...table.notes, ...notes] };
}

function plainText(cell: string): string {
  const tags = [...cell.matchAll(TAG)];
  // In "What <b> means", a tag that is never closed is the clue's subject.
  const isMarkup = tags.some(
    ([tag, slash, , rest]) => slash || rest || (/^<(?:br|p|li)>$/i.test(tag) && !isAmongWords(tag)),
  );
  function isAmongWords(tag: string): boolean {
    return tag.toLowerCase() !== "<br>" && !cell.startsWith(tag);
  }
  const plain = (isMarkup ? htmlToText : decodeHTMLStrict)(cell.replaceAll(SHIELD, ";"));
  return plain === cell ? cell : plain.replace(/\s+/g, " ").trim();
}
