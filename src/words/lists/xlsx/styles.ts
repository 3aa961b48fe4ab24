/** How a workbook's cells look: a date, a time or a fraction is stored as a plain number. */

import { dateToSerial, format } from "numfmt";
import type { Language } from "../../../kit/language.ts";
import { attribute, tagsOf } from "./tags.ts";

export interface Style {
  /** Absent for a number that is shown as it is. */
  readonly pattern?: string;
  readonly isBold: boolean;
}

/** The patterns that a workbook names by number alone, from ECMA-376, part 1, 18.8.30. */
const BUILT_IN: Readonly<Record<string, string>> = {
  1: "0",
  2: "0.00",
  3: "#,##0",
  4: "#,##0.00",
  9: "0%",
  10: "0.00%",
  11: "0.00E+00",
  12: "# ?/?",
  13: "# ??/??",
  15: "d-mmm-yy",
  16: "d-mmm",
  17: "mmm-yy",
  18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM",
  20: "h:mm",
  21: "h:mm:ss",
  37: "#,##0 ;(#,##0)",
  38: "#,##0 ;(#,##0)",
  39: "#,##0.00;(#,##0.00)",
  40: "#,##0.00;(#,##0.00)",
  45: "mm:ss",
  46: "[h]:mm:ss",
  47: "mm:ss.0",
  48: "##0.0E+0",
};

/** Patterns 14 and 22 follow the computer that shows them, for which the book's language stands. */
const SHORT_DATES: Readonly<Record<string, string>> = { en: "m/d/yyyy", de: "dd\\.mm\\.yyyy" };
const USUAL_SHORT_DATE = "dd/mm/yyyy";

/** Workbooks from old Macs count their days from 1904. */
const DAYS_TO_1904 = 1462;
/** The longest that Excel allows. */
const MOST_PATTERN_LENGTH = 255;

/** In the order by which cells name them. */
export function stylesOf(xml: string, language: Language): Style[] {
  const date = SHORT_DATES[language] ?? USUAL_SHORT_DATE;
  const patterns = new Map(Object.entries({ ...BUILT_IN, 14: date, 22: `${date} h:mm` }));
  const boldFonts: boolean[] = [];
  const styles: Style[] = [];
  let list = "";
  for (const [, slash, name, attributes] of tagsOf(xml)) {
    if (/^(?:numFmts|fonts|cellXfs)$/.test(name)) list = slash ? "" : name;
    else if (slash) continue;
    else if (list === "numFmts" && name === "numFmt") {
      patterns.set(attribute(attributes, "numFmtId"), attribute(attributes, "formatCode"));
    } else if (list === "fonts" && name === "font") boldFonts.push(false);
    else if (list === "fonts" && name === "b") {
      boldFonts[boldFonts.length - 1] = !/^(?:0|false)$/.test(attribute(attributes, "val"));
    } else if (list === "cellXfs" && name === "xf") {
      const pattern = patterns.get(attribute(attributes, "numFmtId")) ?? "";
      const isPlain = /^(?:general|@|)$/i.test(pattern) || pattern.length > MOST_PATTERN_LENGTH;
      const isBold = boldFonts[Number(attribute(attributes, "fontId"))] ?? false;
      styles.push({ pattern: isPlain ? undefined : pattern, isBold });
    }
  }
  return styles;
}

export interface Calendar {
  readonly language: Language;
  readonly isFrom1904: boolean;
}

/** A stored number as the sheet shows it. */
export function shownNumber(stored: string, pattern: string | undefined, book: Calendar): string {
  const value = Number(stored);
  // A narrow column would round a long whole number, but its digits are what was typed.
  if (!Number.isFinite(value) || (!pattern && /^-?\d+$/.test(stored))) return stored;
  if (!pattern && Number.isSafeInteger(value)) return String(value);
  const isDate = pattern !== undefined && /[dy]|mmm/i.test(pattern.replace(LITERALS, ""));
  return shown(isDate && book.isFrom1904 ? value + DAYS_TO_1904 : value, pattern, book) ?? stored;
}

/** The same for a date that is stored as `2027-12-25T16:30:00`. */
export function shownDate(stored: string, pattern: string | undefined, book: Calendar): string {
  const parts = /^(?:(\d{4})-(\d\d)-(\d\d))?T?(?:(\d\d):(\d\d)(?::(\d\d))?)?/.exec(stored) ?? [];
  const [, year, month, day, hours = 0, minutes = 0, seconds = 0] = parts;
  const days = year ? (dateToSerial([year, month, day].map(Number)) ?? 0) : 0;
  const time = (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) / 86_400;
  return (pattern && shown(days + time, pattern, book)) || stored.replace(/T00:00:00.*/, "");
}

/** Quoted text, escaped characters, colours and currencies. */
const LITERALS = /"[^"]*"|\\.|\[[^\]]*\]/g;

function shown(value: number, pattern = "General", { language }: Calendar): string | undefined {
  try {
    return format(pattern, value, { locale: language }).replace(/\s+/g, " ").trim();
  } catch {
    return undefined;
  }
}
