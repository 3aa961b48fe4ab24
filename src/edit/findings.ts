/** What an owner should look at before printing, each thing with the place that shows it. */

import type { Input } from "../job/inputs.ts";
import { UserError } from "../kit/errors.ts";
import { counted } from "../kit/plural.ts";
import { extentOf } from "../pdf/write-edition.ts";
import type { Report } from "../run/report.ts";
import { answerSpotter } from "../words/clue-choice.ts";
import type { OpenBook } from "./book.ts";
import { type EditionPreview, faultOf, type Plan, type Preview } from "./preview.ts";
import type { Finding, FindingGroup, Place } from "./protocol.ts";
import { quoted, sentence } from "./wording.ts";
import { type Clue, cluesOf, clueUses, uncluedWordsOf } from "./words.ts";

/** In one group. Mending some brings up the next. */
const MOST_LISTED = 100;

/** `report` tells of the PDFs in the folder, if they are this book's. */
export function findingsOf(
  { book, editions }: Preview,
  inputs: readonly (readonly Input[])[],
  report?: Report,
): FindingGroup[] {
  const group = (title: string, isConcern: boolean, all: readonly Finding[]): FindingGroup => ({
    title,
    isConcern,
    findings: all.slice(0, MOST_LISTED),
    more: Math.max(0, all.length - MOST_LISTED),
  });
  const checks = preflightOf(editions, report);
  return [
    group("Pages and printing cost", false, editions.flatMap(extentFindings)),
    group("Before you print", true, [...editions.flatMap(layoutFindings), ...checks.failed]),
    group("Merged or skipped words", true, listFindings(book, inputs)),
    group("Repeated clues", true, repeatedClues(book)),
    group("Clues that give away another answer", true, tellingClues(book)),
    group("Preflight checks that passed", false, checks.passed),
  ].filter(({ findings }) => findings.length > 0);
}

function pageIn({ files: [pdf] }: EditionPreview, page: number, file = pdf): Place {
  return { label: page === 0 ? "Cover" : `Page ${page}`, pdf: file, page };
}

function placeOf({ number, entry }: Clue): Place {
  return { label: `Puzzle ${number}, ${entry}`, puzzle: number, entry };
}

function puzzlePlace(puzzle: number): Place {
  return { label: `Puzzle ${puzzle}`, puzzle };
}

function extentFindings(edition: EditionPreview): Finding[] {
  const { plan, spec, files } = edition;
  if (plan instanceof UserError) return [];
  const pages = plan.main.pages.length;
  const { spineInches, cost } = extentOf(spec, pages);
  const spine = spineInches ? `, and a spine of ${spineInches} in` : "";
  const charge = cost ? ` KDP charges about $${cost.amount.toFixed(2)} to print a copy.` : "";
  const text = `${files[0]} has ${counted(pages, "page")}${spine}.${charge}`;
  return [{ text, places: [{ ...pageIn(edition, pages), label: "Last page" }] }];
}

function layoutFindings(edition: EditionPreview): Finding[] {
  const { plan, files } = edition;
  const finding = (note: string, place: Place): Finding => ({
    text: `${files[0]}: ${sentence(note)}`,
    places: [place],
  });
  const fault = faultOf(edition);
  if (plan instanceof UserError) return [finding(plan.reason, pageIn(edition, 1))];
  const notes = [...plan.manuscript.notes, ...[...plan.volumes.values()].flatMap((it) => it.notes)];
  const ofCover = fault ? [fault.reason] : (plan.cover()?.notes ?? []);
  return [
    ...notes.map((note) => finding(note, pageIn(edition, pageOfNote(note, plan)))),
    ...ofCover.map((note) => finding(note, pageIn(edition, 0))),
  ];
}

/** A note names its section or speaks of the answers. Any other is about the book's length. */
function pageOfNote(note: string, { manuscript, main }: Plan): number {
  const chapter = manuscript.chapters.find(
    ({ title, kind }) => note.includes(`"${title}"`) || note.includes(` ${kind.name} `),
  );
  const anchor = chapter ? `puzzle-${chapter.entries[0].number}` : note.match(/answers/)?.[0];
  return main.pageOf(anchor ?? "") ?? main.pages.length;
}

function preflightOf(
  editions: readonly EditionPreview[],
  report: Report | undefined,
): Record<"passed" | "failed", Finding[]> {
  const all = editions.flatMap((edition) => {
    const { preflight } = report?.editions.find(({ name }) => name === edition.spec.name) ?? {};
    return (preflight?.files ?? []).flatMap(({ file, checks }) =>
      checks.map(({ rule, passed, found }) => {
        const page = found.match(/ on page (\d+)$/)?.[1];
        const place = edition.files.includes(file)
          ? pageIn(edition, Number(page ?? 1), file)
          : pageIn(edition, 0);
        const places = passed && !page ? [] : [place];
        return { passed, text: `${file}: ${rule}. Found: ${found}.`, places };
      }),
    );
  });
  return { passed: all.filter((it) => it.passed), failed: all.filter((it) => !it.passed) };
}

/** A note leads to a puzzle that holds a word it names, or else to the first that its list served. */
function listFindings(book: OpenBook, inputs: readonly (readonly Input[])[]): Finding[] {
  return [...new Set(inputs.flat())].flatMap((input) => {
    if (input.notes.length === 0) return [];
    const served = book.sectionOf.flatMap((at, index) =>
      inputs[at]?.includes(input) ? index + 1 : [],
    );
    const holders = new Map(
      served.toReversed().flatMap((number) => {
        const answers = cluesOf(book, number).map(({ answer }) => answer);
        return [...answers, ...uncluedWordsOf(book, number)].map((word) => [word, number] as const);
      }),
    );
    return input.notes.map((text) => {
      const named = text.match(/\p{Lu}{2,}/gu)?.find((word) => holders.has(word));
      const number = holders.get(named ?? "") ?? served.at(0);
      return { text: quoted(text), places: number ? [puzzlePlace(number)] : [] };
    });
  });
}

function repeatedClues(book: OpenBook): Finding[] {
  return [...clueUses(book).values()]
    .filter((uses) => uses.length > 1)
    .sort((a, b) => b.length - a.length)
    .map((uses) => ({
      text: `“${uses[0].text}” comes ${uses.length === 2 ? "twice" : `${uses.length} times`}.`,
      places: uses.map(placeOf),
    }));
}

function tellingClues(book: OpenBook): Finding[] {
  return book.records.flatMap((_, at) => {
    const clues = cluesOf(book, at + 1);
    const answers = clues.map(({ answer }) => answer);
    const answerIn = answerSpotter(answers, book.config.book.language);
    return clues.flatMap((clue) => {
      const held = answerIn(clue.text, clue.answer);
      return held ? { text: `“${clue.text}” holds ${held}.`, places: [placeOf(clue)] } : [];
    });
  });
}
