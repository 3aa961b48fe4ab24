import { strToU8, zipSync } from "fflate";

export function zip(files: Record<string, string>) {
  const packed = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  return Buffer.from(zipSync(Object.fromEntries(packed), { level: 1, mtime: "2020-01-01" }));
}

type Sheet = (string | number | null)[][] | string;

function sheetXml(sheet: Sheet) {
  if (typeof sheet === "string") return sheet;
  const rows = sheet.map((row, y) => {
    const cells = row.map((value, x) => {
      const at = `r="${String.fromCharCode(65 + x)}${y + 1}"`;
      if (value === null) return "";
      if (typeof value === "number") return `<c ${at}><v>${value}</v></c>`;
      return `<c ${at} t="inlineStr"><is><t>${value}</t></is></c>`;
    });
    return `<row r="${y + 1}">${cells.join("")}</row>`;
  });
  return rows.join("");
}

/** An .xlsx file of these sheets, each given as rows of cells or as XML. */
export function workbook(sheets: Record<string, Sheet>, sharedStrings = "") {
  return zip(partsOf(sheets, sharedStrings));
}

export function partsOf(sheets: Record<string, Sheet>, sharedStrings = ""): Record<string, string> {
  const schemas = "http://schemas.openxmlformats.org";
  const names = Object.keys(sheets);
  const tabs = names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`);
  const links = names.map(
    (_, at) =>
      `<Relationship Id="s${at}" Type="${schemas}/officeDocument/2006/relationships/worksheet" Target="worksheets/s${at}.xml"/>`,
  );
  const stringsLink = `<Relationship Id="t" Type="${schemas}/officeDocument/2006/relationships/sharedStrings" Target="/xl/sharedStrings.xml"/>`;
  return {
    "xl/workbook.xml": `<workbook xmlns:r="${schemas}/officeDocument/2006/relationships"><sheets>${tabs.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}${stringsLink}</Relationships>`,
    "xl/sharedStrings.xml": `<sst>${sharedStrings}</sst>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/s${at}.xml`,
        `<worksheet><sheetData>${sheetXml(sheets[name])}</sheetData></worksheet>`,
      ]),
    ),
  };
}
