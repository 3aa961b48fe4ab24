/** Evidence for a terminal: the panels side by side where there is room. */

import type { Panel } from "../kit/evidence.ts";

const TERMINAL_COLUMNS = 96;
const GAP = "    ";

export function evidenceLines(panels: readonly Panel[]): string[] {
  const blocks = panels.map((panel) => [`${panel.title}:`, ...panel.lines()]);
  const widths = blocks.map((lines) => Math.max(...lines.map((line) => line.length)));
  if (widths.reduce((sum, width) => sum + width + GAP.length, 0) > TERMINAL_COLUMNS) {
    return blocks.flat().map((line) => line.trimEnd());
  }
  return Array.from({ length: Math.max(0, ...blocks.map(({ length }) => length)) }, (_, at) =>
    blocks
      .map((lines, block) => (lines[at] ?? "").padEnd(widths[block]))
      .join(GAP)
      .trimEnd(),
  );
}
