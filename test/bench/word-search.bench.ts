// Word searches of 15 x 15 as a whole command on one thread: planned, made, proved and stored.

import { join } from "node:path";
import { GRADES } from "../../src/proof/record.ts";
import { measureCommand, workFolder } from "./command.ts";
import type { Figure } from "./figures.ts";

const COUNT = 3000;

export async function* measure(): AsyncGenerator<Figure> {
  const folder = workFolder();
  for (const grade of GRADES) {
    const flags = `--width 15 --height 15 --grade ${grade} --count ${COUNT} --seed 1 --workers 1 --no-pdf`;
    const out = join(folder, grade);
    const { cpu } = await measureCommand([
      "make",
      "word-search",
      ...flags.split(" "),
      "--out",
      out,
    ]);
    yield {
      name: `${COUNT} ${grade} grids of 15 x 15`,
      value: COUNT / cpu,
      unit: "a second of CPU",
      atLeast: 200,
    };
  }
}
