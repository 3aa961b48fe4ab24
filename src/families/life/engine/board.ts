import { lowestBit } from "../../../kit/bits.ts";
import { UserError } from "../../../kit/errors.ts";
import { type Bounds, type Cells, MOST_CELLS, type Rule, tooManyCells } from "../model/pattern.ts";
import { type Kernel, startKernel, type Universe } from "./kernel.ts";

/** Together they hold a board's two generations to about 300 MB. */
export const LONGEST_SIDE = 1_000_000;
const LARGEST_AREA = 1_000_000_000;

function checkBoardSize({ width, height }: Pick<Bounds, "width" | "height">): void {
  if (Math.max(width, height) <= LONGEST_SIDE && width * height <= LARGEST_AREA) return;
  const limit = "a million cells a side and a billion in all";
  throw new UserError(`a board of ${width} x ${height} is past the limit of ${limit}.`);
}

/** A board with dead or joined edges, a bit to a cell. */
export class Board implements Universe {
  private readonly kernel: Kernel;

  /** The cells must lie on the board. */
  constructor(
    module: WebAssembly.Module,
    rule: Rule,
    private readonly bounds: Bounds,
    cells: Cells,
  ) {
    checkBoardSize(bounds);
    this.kernel = startKernel(module, rule);
    if (!this.kernel.createBoard(bounds.width, bounds.height, bounds.edges === "torus")) {
      throw new UserError("there is not enough memory for this board. Use a smaller one.");
    }
    const words = new Int32Array(this.kernel.memory.buffer);
    for (let at = 0; at < cells.length; at += 2) {
      words[this.kernel.boardRow(cells[at + 1]) / 4 + (cells[at] >> 5)] |= 1 << (cells[at] & 31);
    }
  }

  get population(): number {
    return this.kernel.boardPopulation();
  }

  step(generations: number): void {
    this.kernel.stepBoard(generations);
  }

  cells(): Cells {
    const { population } = this;
    if (population > MOST_CELLS) throw tooManyCells();
    const cells = new Int32Array(2 * population);
    const words = new Int32Array(this.kernel.memory.buffer);
    let at = 0;
    for (let y = 0; y < this.bounds.height; y++) {
      const row = this.kernel.boardRow(y) / 4;
      for (let x = 0; x < this.bounds.width; x += 32) {
        for (let bits = words[row + (x >> 5)]; bits !== 0; bits &= bits - 1) {
          cells[at++] = x + lowestBit(bits);
          cells[at++] = y;
        }
      }
    }
    return cells;
  }
}
