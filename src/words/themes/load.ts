/** Finds the themes of a section: in a table, a workbook, a folder, or a list of word lists. */

import { readdir, stat } from "node:fs/promises";
import { basename, isAbsolute, join, parse } from "node:path";
import { csvRows } from "../../io/csv.ts";
import { fileError, readUserFile } from "../../io/files.ts";
import { decodeText } from "../../io/text.ts";
import { describeLocation, UserError } from "../../kit/errors.ts";
import type { Theme } from "../../kit/supplies.ts";
import { oneLine, quoted } from "../../kit/user-text.ts";
import { themesOfGroup } from "../lists/bundled-themes.ts";
import { type Context, loadWordList, MOST_LIST_BYTES } from "../lists/load.ts";
import { withoutMarkup } from "../lists/markup.ts";
import { pictureCredits } from "../lists/pictures.ts";
import type { Note, Row } from "../lists/table.ts";
import { isSpreadsheet, tableList } from "../lists/word-list.ts";
import { isThemeHeader, themesIn } from "./table.ts";
import { bundledTitle, titleOfFile } from "./titles.ts";

export const MOST_THEMES = 5000;
const MOST_TITLE_LENGTH = 200;
/** Files that systems and editors leave in a folder. */
const LITTER = /^[.~]|~$|^(?:thumbs\.db|desktop\.ini|__MACOSX)$/i;
const LIST_FILE = /\.(?:txt|csv|tsv|xlsx|md|dict)$|^[^.]+$/i;
/** What a spreadsheet calls a sheet that nobody has named. */
const UNNAMED_SHEET = /^(?:sheet|tabelle|feuille?|hoja)\s*\d+$/i;

export interface LoadedTheme extends Theme {
  /** Where the user finds it, such as `themes.csv:14`. */
  readonly place: string;
}

export interface LoadedThemes {
  readonly themes: readonly LoadedTheme[];
  readonly notes: readonly string[];
}

export async function loadThemes(
  from: string | readonly string[],
  context: Context,
): Promise<LoadedThemes> {
  const loaded =
    typeof from === "string" ? await fromPath(from, context) : await fromLists(from, context);
  const { themes } = loaded;
  if (themes.length === 0) throw new UserError(`${from} holds no themes. Add one, with its words.`);
  refuseTooMany(themes.length);
  const places = new Map<string, string>();
  for (const { title, source, place, list } of themes) {
    const refuse = (reason: string): never => {
      throw new UserError(`${place}: the theme ${quoted(title)} ${reason}`);
    };
    if (list.entries.length === 0) refuse("has no words. Add some, or take it out.");
    if (title.length > MOST_TITLE_LENGTH) refuse(`is over ${MOST_TITLE_LENGTH} characters long.`);
    if ((places.get(source) ?? place) !== place) refuse(`is in ${places.get(source)} too.`);
    places.set(source, place);
  }
  return loaded;
}

function refuseTooMany(count: number): void {
  if (count <= MOST_THEMES) return;
  throw new UserError(`a section takes at most ${MOST_THEMES.toLocaleString("en")} themes.`);
}

function pathOf(source: string, { folder }: Context): string {
  return isAbsolute(source) ? source : join(folder, source);
}

async function fromPath(source: string, context: Context): Promise<LoadedThemes> {
  const path = pathOf(source, context);
  const found = await stat(path).catch(() => undefined);
  if (found?.isDirectory()) return fromFolder(source, context);
  // On the command line, the names of several lists have commas between them.
  if (!found && /^[^./\\]+$|,/.test(source)) {
    return fromLists(source.split(/\s*,\s*/).filter(Boolean), context);
  }
  return readUserFile(path, MOST_LIST_BYTES, (bytes) =>
    isSpreadsheet(bytes)
      ? fromWorkbook(bytes, source, context)
      : fromText(decodeText(bytes), source, context),
  );
}

/** In the order of their names, where 2 comes before 10. */
async function fromFolder(source: string, context: Context): Promise<LoadedThemes> {
  const path = pathOf(source, context);
  const found = await readdir(path, { withFileTypes: true }).catch((error) => {
    throw fileError(error, path);
  });
  const { compare } = new Intl.Collator("en", { numeric: true });
  const files = found.filter(({ name }) => !LITTER.test(name));
  files.sort((a, b) => compare(a.name, b.name));
  const lists = files.filter((file) => !file.isDirectory() && LIST_FILE.test(file.name));
  const others = files.filter((file) => !lists.includes(file));
  const { themes, notes } = await fromLists(
    lists.map(({ name }) => `${source.replace(/[/\\]+$/, "")}/${name}`),
    context,
  );
  const skipped = others.map(({ name }) => `${source}: ${quoted(name)} was not read as a theme.`);
  return { themes, notes: [...skipped, ...notes] };
}

async function fromLists(sources: readonly string[], context: Context): Promise<LoadedThemes> {
  refuseTooMany(sources.length);
  const themes: LoadedTheme[] = [];
  const notes: string[][] = [];
  for (const source of sources) {
    const isFile = (await stat(pathOf(source, context)).catch(() => undefined))?.isFile();
    const group = isFile ? [] : themesOfGroup(source, context.language);
    for (const place of group.length > 0 ? group : [source]) {
      const { list, notes: own } = await loadWordList(place, context);
      const title = isFile ? titleOfFile(parse(place).name) : bundledTitle(place, context.language);
      themes.push({ title, source: isFile ? `./${basename(place)}` : place, place, list });
      notes.push(own);
    }
  }
  return { themes, notes: notes.flat() };
}

function fromText(text: string, file: string, context: Context): LoadedThemes {
  const table = csvRows(text, isThemeHeader);
  if (!table) throw noThemeColumn();
  return fromTable([table.header, ...table.rows], table.above, file, file, context);
}

function noThemeColumn(): UserError {
  return new UserError(
    'it has no Theme column. Begin it with the header "Theme,Word,Clue", or give it as `words` if it is one list.',
  );
}

async function fromWorkbook(
  bytes: Uint8Array,
  file: string,
  context: Context,
): Promise<LoadedThemes> {
  const { sheetTables } = await import("../lists/sheet-table.ts");
  const sheets = sheetTables(bytes, context.language);
  const headers = sheets.map(({ rows }) => rows.findIndex(({ cells }) => isThemeHeader(cells)));
  const hasTables = headers.some((at) => at >= 0);
  if (!hasTables && sheets.length === 1 && UNNAMED_SHEET.test(sheets[0].name)) {
    throw noThemeColumn();
  }
  const placeOf = (name: string): string =>
    sheets.length > 1 ? `${file} (sheet ${quoted(name)})` : file;
  const parts = sheets.map(({ name, rows }, at): LoadedThemes => {
    const place = placeOf(name);
    const header = headers[at];
    if (header >= 0) {
      return fromTable(rows.slice(header), rows.slice(0, header), file, place, context);
    }
    if (hasTables) return { themes: [], notes: [`${place}: not read, as it has no Theme column.`] };
    const { entries, notes } = tableList({ rows, notes: [] }, context.language, context.letters);
    const title = oneLine(name);
    const theme = {
      title,
      source: sourceIn(file, title),
      place,
      list: { entries, credits: pictureCredits(entries) },
    };
    return { themes: [theme], notes: told(notes, place) };
  });
  return {
    themes: parts.flatMap(({ themes }) => themes),
    notes: parts.flatMap(({ notes }, at) => [
      ...told(sheets[at].notes, placeOf(sheets[at].name)),
      ...notes,
    ]),
  };
}

function fromTable(
  [header, ...rows]: readonly Row[],
  above: readonly Row[],
  file: string,
  place: string,
  { language, letters }: Context,
): LoadedThemes {
  const plain = withoutMarkup({ rows, notes: [] });
  const { themes, notes } = themesIn(header, plain.rows, language, letters);
  const skipped = above.map(({ line }) => ({ line, text: "skipped a row above the header." }));
  return {
    themes: themes.map(({ title, line, entries }) => ({
      title,
      source: sourceIn(file, title),
      place: `${place}:${line}`,
      list: { entries, credits: pictureCredits(entries) },
    })),
    notes: told([...skipped, ...plain.notes, ...notes], place),
  };
}

function sourceIn(file: string, title: string): string {
  return `${basename(file)}/${title}`;
}

function told(notes: readonly Note[], file: string): string[] {
  return notes.map(({ line, text }) => `${describeLocation({ file, line })}: ${text}`);
}
