import { test } from "vitest";
import { tetris } from "../../../src/families/tetris/index.ts";
import { reductionRecord } from "../../../src/families/tetris/make/partition/decide.ts";
import { mirrored } from "../../../src/kit/symmetry.ts";
import { conformance, type Fixtures } from "../../../src/testing/index.ts";
import { BROKEN } from "./broken.ts";

const IN_A_MIRROR = { L: "J", J: "L", S: "Z", Z: "S" };

const game = (board: string[], pieces: string) =>
  ({
    puzzle: { board, pieces, headroom: 4, rotation: "srs", objective: "rows", score: 1 },
  }) as const;

const fixtures: Fixtures = {
  "tetris-partition": {
    broken: BROKEN["tetris-partition"],
    symmetries: ({ puzzle }) => [reductionRecord(puzzle.numbers.toReversed())],
  },
  "tetris-clear": {
    broken: BROKEN["tetris-clear"],
    symmetries: ({ puzzle }) => {
      const pieces = puzzle.pieces.replace(/[LJSZ]/g, (piece) => IN_A_MIRROR[piece]);
      return [{ puzzle: { ...puzzle, board: mirrored(puzzle.board), pieces } }];
    },
  },
  "tetris-play": {
    broken: BROKEN["tetris-play"],
    samples: [game(["##..", "##.."], "O"), game(["....", "#..."], "JI")],
  },
};

for (const { name, run } of await conformance(tetris, fixtures)) test(name, run);
