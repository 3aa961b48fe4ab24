import { join } from "node:path";
import { panelsOf } from "../../certify/evidence.ts";
import { evidenceLines } from "../../certify/evidence-text.ts";
import { fileNamer } from "../../certify/file-names.ts";
import { type Finding, verifyFiles } from "../../certify/verify.ts";
import { writeNew } from "../../io/files.ts";
import { defineCommand } from "../../kit/command.ts";
import { describeLocation } from "../../kit/errors.ts";
import type { EvidenceViews } from "../../kit/evidence.ts";
import { source, wholeNumber } from "../../kit/params.ts";
import { counted } from "../../kit/plural.ts";
import type { Findings } from "../../proof/verdict.ts";
import { loadKind } from "../../registry/catalogue.ts";
import { jsonFlag, valueFlag } from "../../terminal/flags.ts";
import { printMessage, printResult } from "../../terminal/output.ts";
import { catalogue } from "../catalogue.ts";
import { effortFlags, filesOf, forceFlag, readingFlags, withFiles } from "./flags.ts";
import { exitCodeOf, forPuzzle, newTally, noteRemark, printable, summaryOf } from "./tally.ts";

const DEFAULT_CAP = 1000;

export const command = defineCommand({
  options: (yargs) =>
    withFiles(yargs)
      .options({
        json: { ...jsonFlag, describe: "Print one line of JSON for each puzzle" },
        count: { type: "boolean", describe: "Also count each puzzle's solutions, up to --cap" },
        cap: valueFlag("cap", wholeNumber(2, 1e9), `Where counting stops; default: ${DEFAULT_CAP}`),
        evidence: valueFlag(
          "evidence",
          source(),
          "Draw each refutation, and what was read from each picture, as <id>.svg in this folder",
        ),
        proof: valueFlag(
          "proof",
          source(),
          "Write a checked <id>.cnf and <id>.drup in this folder",
        ),
        layout: valueFlag("layout", source(), "The layout file of a PDF that carries none"),
        ...readingFlags,
        ...effortFlags,
        workers: valueFlag(
          "workers",
          wholeNumber(1, 256),
          "How many threads; default: one for each core",
        ),
        force: forceFlag,
      })
      .example("$0 verify out/book/puzzles.jsonl", "Check stored records")
      .example("$0 verify out/book/kdp.pdf", "Prove a book again from its pages")
      .example("$0 verify submissions --evidence why", "Check a folder, and draw what is wrong"),
  async run(args) {
    const tally = newTally();
    const nameFor = fileNamer();
    const count = args.count || args.cap ? (args.cap ?? DEFAULT_CAP) : undefined;
    const { steps, conflicts, workers, claim, kind, words, start, goal, layout } = args;
    const options = {
      steps,
      conflicts,
      workers,
      claim,
      kind,
      words,
      start,
      goal,
      layout,
      count,
      withProofs: args.proof !== undefined,
    };
    for await (const outcome of verifyFiles(catalogue, filesOf(args), options)) {
      if (outcome.type !== "verdict") {
        noteRemark(tally, outcome);
        if (outcome.type === "note" || !outcome.unclear) continue;
        const { name, trace } = outcome.unclear;
        await forPuzzle(tally, {}, () => writeEvidence(nameFor(name), trace, args));
        continue;
      }
      tally[outcome.verdict.status]++;
      await printResult(args.json ? asJson(outcome) : await asText(outcome));
      if (args.proof === undefined && args.evidence === undefined) continue;
      await forPuzzle(tally, outcome.place, () => writeFiles(outcome, nameFor(outcome.id), args));
    }
    if (tally.verified + tally.refuted + tally.undecided > 0) printMessage(summaryOf(tally));
    return exitCodeOf(tally);
  },
});

function asJson({ id, kind, verdict, solutions, place }: Finding): string {
  const { status, ...reasons } = verdict;
  const counts = solutions && { count: solutions.count, capped: solutions.capped };
  // Places are given where there is something to mend.
  const rest = status === "verified" ? { findings: verdict.findings } : { ...reasons, ...place };
  return JSON.stringify({ id, kind, status, ...rest, ...counts });
}

/** A kind is loaded only if there is something of its own to show. */
async function viewsFor({ kind, verdict }: Finding): Promise<EvidenceViews | undefined> {
  const hasMore =
    verdict.status === "refuted" || (verdict.status === "verified" && verdict.findings);
  return hasMore ? (await loadKind(catalogue, kind)).evidence : undefined;
}

async function asText(finding: Finding): Promise<string> {
  const { id, kind, verdict, solutions, place, record } = finding;
  const views = await viewsFor(finding);
  const facts = [
    ...(verdict.status === "undecided" ? [] : describeFindings(verdict.findings, views)),
    ...(solutions
      ? [`${solutions.capped ? "at least " : ""}${counted(solutions.count, "solution")}`]
      : []),
  ];
  const heading = `${verdict.status.padEnd(9)}  ${id}  (${[kind, ...facts].join("; ")})`;
  if (verdict.status === "verified") return printable(heading);
  const evidence = verdict.status === "refuted" && verdict.evidence;
  const lines = [
    `${describeLocation(place)}: ${verdict.rule}: ${verdict.detail}`,
    ...(verdict.rule === "budget-spent" ? ["Raise --steps or --conflicts to search further."] : []),
    ...(evidence && record ? evidenceLines(panelsOf(record, evidence, views)) : []),
  ];
  return [heading, ...lines.map((line) => `  ${line}`)].map(printable).join("\n");
}

function describeFindings(findings: Findings = {}, views?: EvidenceViews): string[] {
  return Object.entries(findings).map(
    ([name, value]) => views?.findings?.[name]?.[value ? 0 : 1] ?? `${name}: ${value}`,
  );
}

interface Folders {
  readonly proof?: string;
  readonly evidence?: string;
  readonly force?: boolean;
}

async function writeFiles(finding: Finding, name: string, folders: Folders): Promise<void> {
  const { id, verdict, proof, record, trace } = finding;
  if (folders.proof !== undefined && verdict.status === "verified") {
    if (!proof)
      printMessage(
        `${id} was checked directly: no formula is needed or known for its kind and claim.`,
      );
    for (const [extension, content] of Object.entries(proof ?? {})) {
      await writeNew(join(folders.proof, `${name}.${extension}`), content, folders.force);
    }
  }
  const evidence = verdict.status === "refuted" ? verdict.evidence : undefined;
  if (trace) return writeEvidence(name, () => trace(evidence), folders);
  if (verdict.status !== "refuted" || !evidence || !record) return;
  const draw = async (): Promise<string> => {
    const { evidenceSvg } = await import("../../certify/evidence-svg.ts");
    const panels = panelsOf(record, evidence, await viewsFor(finding));
    return evidenceSvg(`${id}: ${verdict.detail}`, panels);
  };
  await writeEvidence(name, draw, folders);
}

async function writeEvidence(
  name: string,
  draw: () => string | Promise<string>,
  { evidence, force }: Folders,
): Promise<void> {
  if (evidence !== undefined) await writeNew(join(evidence, `${name}.svg`), await draw(), force);
}
