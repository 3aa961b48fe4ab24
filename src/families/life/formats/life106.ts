/** Life 1.06: one live cell to a line, as `x y`. */

import { cellList, eachLine, type ReadCells } from "./pattern-builder.ts";
import { parsePlace } from "./plaintext.ts";
import { parseRule, type World } from "./rule.ts";

export function readLife106(text: string): ReadCells {
  const list = cellList();
  let world: World | undefined;
  eachLine(text, (written) => {
    const line = written.trim();
    if (/^#R\s/i.test(line)) world = parseRule(line.slice(2));
    else if (line !== "" && !line.startsWith("#")) list.add(...parsePlace(line));
  });
  return { cells: list.cells(), world, origin: { x: 0, y: 0 } };
}
