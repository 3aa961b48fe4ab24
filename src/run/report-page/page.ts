/** `report.html`: one file that needs no other, no script and no network. */

import { BUNDLED_FAMILY, bundledTypeface } from "../../io/fonts.ts";
import type { EditionReport } from "../../pdf/print-book.ts";
import { GRADES } from "../../proof/record.ts";
import type { JobStatus, Report, SectionReport } from "../report.ts";
import type { KindReview } from "../review.ts";
import type { Picture } from "./contact-sheet.ts";
import { type Html, html } from "./html.ts";
import { STYLE } from "./style.ts";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";
const MOST_NOTES = 100;

const HEADLINES: Readonly<Record<JobStatus, string>> = {
  passed: "Passed",
  failed: "Failed",
  refused: "Failed: an edition could not be printed",
  undecided: "Failed: a proof is undecided",
  interrupted: "Failed: interrupted",
};

export function reportPage(report: Report, pictures: readonly Picture[]): string {
  const { status, problems, seed, series, date, version, seconds, made, count } = report;
  const title = report.title ?? "Puzzles";
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${HEADLINES[status]}: ${title}</title>
<style>${{ markup: STYLE }}</style>
<header class="${status}">
<h1>${HEADLINES[status]}</h1>
<p><b>${title}</b>: ${figure(made)} of ${figure(count)} puzzles made and proved.</p>
${list(problems)}
</header>
<p class="facts">Seed ${seed} · ${series && html`series ${series} · `}${date} · ${seconds.total.toFixed(1)} s · Puzzlepress ${version}</p>
<h2>Sections</h2>
<table>
<tr><th>Section<th>Made<th>Grades<th>Candidates dropped<th>Workers' time</tr>
${report.sections.map(sectionRow)}
</table>
${(report.reviews ?? []).map(reviewTable)}
${editionsTable(report.editions)}
${proofs(report)}
${notes(report.notes)}
${sheet(pictures, made)}
${fonts(pictures)}
</html>
`.markup;
}

function figure(count: number): string {
  return count.toLocaleString("en");
}

function list(items: readonly string[]): Html | false {
  return items.length > 0 && html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

function sectionRow(section: SectionReport, index: number): Html {
  const { kind, title, made, count, grades, dropped, refuted, seconds } = section;
  const bars = GRADES.filter((grade) => grades[grade] > 0).map(
    (grade) =>
      html`<span class="${grade}" style="flex-grow: ${grades[grade]}">${figure(grades[grade])} ${grade}</span>`,
  );
  const reasons = Object.entries({ ...dropped, refuted })
    .filter(([, times]) => times > 0)
    .sort(([, a], [, b]) => b - a)
    .map(([reason, times]) => html`<div>${reason}: ${figure(times)}</div>`);
  return html`<tr>
<td>${index + 1}. ${title ? html`${title} <span class="quiet">${kind}</span>` : kind}
<td class="${made < count && "short"}">${figure(made)} of ${figure(count)}
<td><div class="chart">${bars}</div>
<td>${reasons.length > 0 ? reasons : html`<span class="quiet">none</span>`}
<td>${seconds.toFixed(1)} s</tr>
`;
}

function reviewTable({ kind, counts }: KindReview): Html {
  const rows = counts.map(
    ({ label, value, of }) =>
      html`<tr><td>${label}<td>${figure(value)}${of !== undefined && ` of ${figure(of)}`}</tr>\n`,
  );
  return html`<h2>The book as a whole: ${kind}</h2>\n<table>${rows}</table>`;
}

function editionsTable(editions: readonly EditionReport[]): Html | false {
  const rows = editions.map(({ name, status, pages, files }) => {
    const links = files.map((file) => html`<a href="./${encodeURIComponent(file)}">${file}</a> `);
    return html`<tr><td>${name}<td class="${status !== "printed" && "short"}">${status}<td>${pages}<td>${links}</tr>\n`;
  });
  return (
    rows.length > 0 &&
    html`<h2>Editions</h2>\n<table><tr><th>Edition<th>Result<th>Pages<th>Files</tr>${rows}</table>`
  );
}

function proofs({ proofs }: Report): Html | undefined {
  if (!proofs) return undefined;
  const { checked, undecided, refuted, withoutFormula } = proofs;
  return html`<h2>SAT proofs</h2>
<p>${figure(checked)} checked, ${figure(undecided)} undecided, ${figure(refuted)} refuted, ${figure(withoutFormula)} with no formula.</p>`;
}

function notes(all: readonly string[]): Html | false {
  const more = all.length - MOST_NOTES;
  const shown =
    more > 0 ? [...all.slice(0, MOST_NOTES), `report.json has ${figure(more)} more.`] : all;
  return all.length > 0 && html`<h2>Notes</h2>${list(shown)}`;
}

function sheet(pictures: readonly Picture[], made: number): Html | false {
  const figures = pictures.map(
    ({ number, id, grade, puzzle, answer }) => html`<figure>
<div class="puzzle">${puzzle ? { markup: puzzle } : "Too large to show here"}</div>
${answer && html`<div class="answer">${{ markup: answer }}</div>`}
<figcaption><b>${number}</b> ${grade} ${id}</figcaption>
</figure>
`,
  );
  const isSample = pictures.length < made;
  return (
    made > 0 &&
    html`<h2>Puzzles</h2>
${isSample && html`<p class="quiet">${pictures.length} of ${figure(made)}, spread evenly over the book.</p>`}
<input type="checkbox" id="answers"> <label for="answers">Show answers</label>
<div class="sheet">${figures}</div>`
  );
}

/** Clues were laid out for this typeface and would collide in a wider one. It adds a megabyte. */
function fonts(pictures: readonly Picture[]): Html | false {
  const hasProse = pictures.some(({ puzzle }) => />[^<>]{12,}<\/text>/.test(puzzle));
  if (!hasProse) return false;
  const { regular, bold } = bundledTypeface();
  const faces = Object.entries({ normal: regular, bold }).map(
    ([weight, file]) =>
      `@font-face { font-family: "${BUNDLED_FAMILY}"; font-weight: ${weight}; src: url(data:font/ttf;base64,${file.toString("base64")}); }`,
  );
  return html`<style>${{ markup: faces.join("\n") }}</style>`;
}
