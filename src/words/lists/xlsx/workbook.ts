/**
 * The sheets of an .xlsx workbook, as tables. `read-excel-file`, against which this is tested, takes
 * time that grows with the square of the rows, and tells neither formats nor what is hidden.
 */

import { posix } from "node:path";
import { UserError } from "../../../kit/errors.ts";
import type { Language } from "../../../kit/language.ts";
import type { Table } from "../table.ts";
import { type Shared, sharedStrings, tableOf } from "./cells.ts";
import { stylesOf } from "./styles.ts";
import { attribute, attributesOf, isSet } from "./tags.ts";
import { plainName, zippedTexts } from "./zip.ts";

export interface Sheet extends Table {
  readonly name: string;
  readonly isHidden: boolean;
}

/** Other documents that are zip archives, by a file that they hold. */
const OTHER_ARCHIVES: Readonly<Record<string, string>> = {
  "content.xml": "an OpenDocument file",
  "word/document.xml": "a Word document",
  "index/document.iwa": "a Numbers or Pages file",
  "xl/workbook.bin": "a binary workbook",
};

/** Those that hold anything, in the order of their tabs. Numbers and dates follow `language`. */
export function filledSheets(archive: Uint8Array, language: Language): Sheet[] {
  try {
    return sheetsOf(zippedTexts(archive, isNeeded), language).filter(
      ({ rows, notes }) => rows.length + notes.length > 0,
    );
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError("this is not a readable .xlsx workbook. Save the list as .xlsx or CSV.");
  }
}

function isNeeded(name: string): boolean {
  if (Object.hasOwn(OTHER_ARCHIVES, name)) {
    throw new UserError(`this is ${OTHER_ARCHIVES[name]}. Save it as plain text, CSV or .xlsx.`);
  }
  return /\.(?:xml|rels)$/.test(name);
}

function sheetsOf(parts: Map<string, string>, language: Language): Sheet[] {
  const main = linksOf(parts, "").find(({ type }) => type === "officeDocument");
  const path = main?.path ?? "xl/workbook.xml";
  const workbook = parts.get(path);
  if (workbook === undefined) throw new RangeError("no workbook");
  const links = linksOf(parts, path);
  // Where the links are missing, the parts have their usual names.
  const usual = (name: string): string => posix.join(posix.dirname(path), plainName(`${name}.xml`));
  const partOf = (type: string): string =>
    parts.get(links.find((link) => link.type === type)?.path ?? usual(type)) ?? "";
  const shared: Shared = {
    language,
    isFrom1904: attributesOf("workbookPr", workbook).some((it) => isSet(it, "date1904")),
    strings: sharedStrings(partOf("sharedStrings")),
    styles: stylesOf(partOf("styles"), language),
  };
  const paths = new Map(links.map((link) => [link.id, link.path]));
  return attributesOf("sheet", workbook).map((tab, at) => {
    const own = paths.get(attribute(tab, "[Ii]d")) ?? usual(`worksheets/sheet${at + 1}`);
    const xml = parts.get(own);
    if (xml === undefined) throw new RangeError(`no ${own}`);
    // Each part is read once, so that sheets which all name one part cannot multiply the work.
    parts.delete(own);
    const isHidden = /hidden/i.test(attribute(tab, "state"));
    return { name: attribute(tab, "name"), isHidden, ...tableOf(xml, shared) };
  });
}

interface Link {
  readonly id: string;
  readonly type: string;
  readonly path: string;
}

/** The parts that one part refers to. The archive itself is the part with no name. */
function linksOf(parts: Map<string, string>, from: string): Link[] {
  const { dir, base } = posix.parse(from);
  return attributesOf("Relationship", parts.get(posix.join(dir, "_rels", `${base}.rels`))).map(
    (link) => ({
      id: attribute(link, "Id"),
      type: posix.basename(attribute(link, "Type")),
      path: plainName(posix.resolve("/", dir, attribute(link, "Target").replaceAll("\\", "/"))),
    }),
  );
}
