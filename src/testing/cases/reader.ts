/** The reader rebuilds from a real PDF what was drawn, and only that. */

import assert from "node:assert/strict";
import type { Paint } from "../../kit/drawing.ts";
import { type Inks, PLAIN_INKS, type Role } from "../../kit/ink.ts";
import type { Verdict } from "../../proof/verdict.ts";
import type { Case } from "../fixtures.ts";
import { everyFrame, FRAMES } from "../frames.ts";
import { type Printing, printAndReadBack, printingOf } from "../printing.ts";
import type { Subject } from "../subject.ts";

export function readerCases({ kind, records, pair }: Subject): Case[] {
  const printingsIn = async (room = FRAMES.a4): Promise<Printing[]> =>
    (await records(room)).map((record) => printingOf(kind, record, room));
  // Reading a PDF is slow, so English takes every frame and each other language the tightest.
  const frames = everyFrame(kind.page.text).filter(
    ([, { language, width }]) => language === "en" || width === FRAMES.pocket.width,
  );
  return [
    ...frames.map(([name, room]) => ({
      name: `is read back from a PDF: ${name}`,
      run: async () => assertVerified(await printAndReadBack(kind, await printingsIn(room))),
    })),
    {
      name: "is read back in other inks",
      async run() {
        const printings = await printingsIn();
        assertVerified(await printAndReadBack(kind, printings, { inks: inksApart(printings) }));
      },
    },
    {
      name: "is not read back as another puzzle, or with another's answer",
      async run() {
        const [own, other] = (await pair()).map((record) => printingOf(kind, record, FRAMES.a4));
        const [puzzle, answer] = await printAndReadBack(kind, [
          { record: own.record, puzzle: other.puzzle, answer: [] },
          { ...own, answer: other.answer },
        ]);
        assert(puzzle.status === "refuted", "Another puzzle's page passes for this one's.");
        const [ours, theirs] = [own, other].map(({ record }) => JSON.stringify(record.solution));
        if (!kind.reader.readAnswer || other.answer.length === 0 || ours === theirs) return;
        assert(answer.status === "refuted", "Another puzzle's answer passes for this one's.");
      },
    },
  ];
}

function assertVerified(verdicts: readonly Verdict[]): void {
  for (const verdict of verdicts) {
    if (verdict.status !== "verified") assert.fail(`${verdict.rule}: ${verdict.detail}`);
  }
}

/** Far enough under solid black for text to show on it. */
const DARKEST_IN_USE = 0.78;

/**
 * Gives each role of a line or a fill an ink of its own, in the plain design's order of darkness, and
 * makes all others black. So a reader fails that asks for a role which merely looks like the one drawn.
 */
function inksApart(printings: readonly Printing[]): Inks {
  const used = new Set(
    printings
      .flatMap(({ puzzle, answer }) => [...puzzle, ...answer])
      .flatMap(({ shapes }) => shapes as readonly Paint[])
      .flatMap(({ fill, stroke }) => [fill, stroke && (stroke.ink ?? "line")]),
  );
  const roles = Object.keys(PLAIN_INKS) as Role[];
  const ranked = roles
    .filter((role) => role === "paper" || used.has(role))
    .sort((one, other) => PLAIN_INKS[one] - PLAIN_INKS[other]);
  const step = DARKEST_IN_USE / Math.max(1, ranked.length - 1);
  const inkOf = (role: Role): number => (ranked.includes(role) ? step * ranked.indexOf(role) : 1);
  return Object.fromEntries(roles.map((role) => [role, inkOf(role)])) as Inks;
}
