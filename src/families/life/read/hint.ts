/** What a hint says of cells must be so in the solution. */

import { statementsIn } from "../../../kit/account.ts";
import type { ForwardPuzzle, LifeSolution } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { columnName } from "./account.ts";
import { stepped } from "./board.ts";

export function falseCellHint(
  hint: string,
  _: unknown,
  { rows }: LifeSolution,
): string | undefined {
  const live = new Set(
    rows.flatMap((row, y) =>
      [...row].flatMap((it, x) => (it === "o" ? columnName(x) + (y + 1) : [])),
    ),
  );
  const isFalse = (fact: string): boolean =>
    (["live", "dead"] as const).some((state) => {
      const cells = TEXT.read(`hint.${state}`, fact)?.cells.match(/[A-Z]+\d+/g) ?? [];
      return cells.some((cell) => live.has(cell) !== (state === "live"));
    });
  return statementsIn(TEXT, "hint.", hint).find(({ key, values }) => {
    if (key === "hint.look") return values.facts.split(";").some(isFalse);
    return (
      key.startsWith("hint.suppose") && live.has(values.cell) === (key === "hint.suppose-live")
    );
  })?.printed;
}

export function falseCountHint(hint: string, { rows, edges }: ForwardPuzzle): string | undefined {
  const [start, next] = [rows, stepped(rows, edges)].map((board) => board.join(""));
  const live = [...next.matchAll(/o/g)];
  const born = live.filter(({ index }) => start[index] !== "o");
  return statementsIn(TEXT, "hint.first-generation", hint).find(
    ({ values }) => values.live !== `${live.length}` || values.born !== `${born.length}`,
  )?.printed;
}
