/**
 * The first filled sheet of an .xlsx workbook, as a table. A list needs only the text of its cells,
 * which one pass over the tags gives. `read-excel-file`, against which this is tested, takes time
 * that grows with the square of the rows.
 */

import { posix } from "node:path";
import { UserError } from "../../kit/errors.ts";
import { MOST_ENTRIES, quoted, type Row, type Table } from "./table.ts";
import { zippedFiles } from "./zip.ts";

/** Blank or not, up to the last in use in each row: a full-length sheet of twenty columns. */
const MOST_CELLS = 21_000_000;

/** A tag's slash, name and attributes, and the text that follows it. */
const TAG = /<(\/?)(?:\w{1,20}:)?(\w{1,40})\b([^<>]*)>([^<]*)/g;
const ATTRIBUTES = {
  address: attributePattern("r"),
  cellType: attributePattern("t"),
  name: attributePattern("name"),
  id: attributePattern("[Ii]d"),
  linkType: attributePattern("Type"),
  target: attributePattern("Target"),
};
const ENTITIES: Readonly<Record<string, string>> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
};

export function sheetTable(bytes: Uint8Array): Table {
  const [first, ...others] = sheetTables(bytes);
  const notes = others.map(({ name }) => ({
    text: `the sheet ${quoted(name)} was not read, only ${quoted(first.name)}.`,
  }));
  return { rows: first?.rows ?? [], notes };
}

/** Every sheet that holds something, in order. */
export function sheetTables(bytes: Uint8Array): { name: string; rows: Row[] }[] {
  try {
    return filledSheets(Buffer.from(bytes)).map(({ name, rows }) => ({
      name,
      rows: rows.map((row, at) =>
        rows[at + 1]?.line > row.line + 1 ? { ...row, endsBlock: true } : row,
      ),
    }));
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError("this is not a readable .xlsx workbook. Save the list as .xlsx or CSV.");
  }
}

function filledSheets(archive: Buffer): { name: string; rows: Row[] }[] {
  const files = zippedFiles(archive);
  // Each part is read once, so that sheets which all name one part cannot multiply the work.
  const take = (target: string): string => {
    const path = posix.resolve("/xl", target).slice(1);
    const unpack = files.get(path);
    if (!unpack) throw new RangeError(`no ${path}`);
    files.delete(path);
    return unpack().toString();
  };
  const links = attributesOf("Relationship", take("_rels/workbook.xml.rels"));
  const targets = new Map(links.map((link) => [attribute(link, "id"), attribute(link, "target")]));
  const shared = links.find((link) => attribute(link, "linkType").endsWith("/sharedStrings"));
  const strings = shared ? sharedStrings(take(attribute(shared, "target"))) : [];
  return attributesOf("sheet", take("workbook.xml"))
    .map((sheet) => ({
      name: attribute(sheet, "name"),
      rows: rowsOf(take(targets.get(attribute(sheet, "id")) ?? ""), strings),
    }))
    .filter(({ rows }) => rows.length > 0);
}

function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  let isPhonetic = false;
  for (const [, slash, name, , text] of xml.matchAll(TAG)) {
    if (name === "rPh") isPhonetic = !slash;
    else if (name === "si" && !slash) strings.push("");
    else if (name === "t" && !slash && !isPhonetic) strings[strings.length - 1] += text;
  }
  return strings;
}

function rowsOf(xml: string, strings: readonly string[]): Row[] {
  const rows: Row[] = [];
  let cells: string[] = [];
  let [line, column, spanned] = [0, 0, 0];
  let [type, value] = ["", ""];
  for (const [, slash, name, attributes, text] of xml.matchAll(TAG)) {
    if (name === "row" && !slash) {
      [line, column, cells] = [Number(attribute(attributes, "address")) || line + 1, 0, []];
    } else if (name === "c" && !slash) {
      column = columnOf(attribute(attributes, "address")) || column + 1;
      [type, value] = [attribute(attributes, "cellType"), ""];
    } else if ((name === "v" || name === "t") && !slash) {
      value += text;
    } else if (name === "c") {
      const cell = cellText(type, value, strings);
      if (cell === "") continue;
      if (cells.length === 0) rows.push({ line, cells });
      spanned += Math.max(1, column - cells.length);
      checkSize(rows.length, spanned);
      while (cells.length < column) cells.push("");
      cells[column - 1] = cell;
    }
  }
  return rows;
}

function checkSize(rows: number, cells: number): void {
  if (rows > MOST_ENTRIES) {
    throw new UserError(`it has more than ${MOST_ENTRIES.toLocaleString("en")} rows. Split it.`);
  }
  if (cells > MOST_CELLS) {
    throw new UserError(
      `a sheet spans more than ${MOST_CELLS.toLocaleString("en")} cells. Delete stray cells far from the list.`,
    );
  }
}

function cellText(type: string, value: string, strings: readonly string[]): string {
  if (value === "") return "";
  // A spreadsheet takes the typed word "true" for a truth value.
  if (type === "b") return value === "1" ? "true" : "false";
  return unescaped(type === "s" ? strings[Number(value)] : value).trim();
}

/** From 1 for the A of "A7". */
function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; address[at] >= "A"; at++) column = column * 26 + address.charCodeAt(at) - 64;
  return column;
}

function attributesOf(tag: string, xml: string): string[] {
  return [...xml.matchAll(TAG)].flatMap(([, slash, name, all]) =>
    name === tag && !slash ? all : [],
  );
}

/** Empty if there is none. */
function attribute(attributes: string, name: keyof typeof ATTRIBUTES): string {
  return unescaped(ATTRIBUTES[name].exec(attributes)?.[2] ?? "");
}

function attributePattern(name: string): RegExp {
  return new RegExp(`[\\s:]${name}=(["'])(.{0,1000}?)\\1`);
}

/** XML's entities, and the `_x000D_` in which a workbook keeps control characters. */
function unescaped(text: string): string {
  if (!text.includes("&") && !text.includes("_x")) return text;
  return text.replace(/&(\w{2,4});|&#(x?\w{1,7});|_(x[0-9A-F]{4})_/g, (all, name, code, control) =>
    name ? (ENTITIES[name] ?? all) : String.fromCodePoint(Number(`0${code ?? control}`)),
  );
}
