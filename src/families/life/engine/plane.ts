import { UserError } from "../../../kit/errors.ts";
import { type Cells, MOST_CELLS, type Rule, tooManyCells } from "../model/pattern.ts";
import { type Kernel, startKernel, type Universe } from "./kernel.ts";

/** The open plane. Its memory follows the live cells, and its time the cells that change. */
export class Plane implements Universe {
  private readonly kernel: Kernel;

  constructor(
    module: WebAssembly.Module,
    readonly rule: Rule,
  ) {
    this.kernel = startKernel(module, rule);
    this.kernel.clearPlane();
  }

  /** Starts again from these cells. That is far cheaper than a new plane. */
  load(cells: Cells): this {
    this.kernel.clearPlane();
    for (let at = 0; at < cells.length; at += 2) {
      if (!this.kernel.setPlaneCell(cells[at], cells[at + 1])) throw outOfRoom();
    }
    return this;
  }

  get population(): number {
    return this.kernel.planePopulation();
  }

  /** Gives the work that it took, in tiles. */
  step(generations: number): number {
    const work = this.kernel.stepPlane(generations);
    if (work < 0) throw outOfRoom();
    return work;
  }

  cells(): Cells {
    if (this.population > MOST_CELLS) throw tooManyCells();
    const address = this.kernel.listPlane();
    if (address === 0) throw outOfRoom();
    return new Int32Array(this.kernel.memory.buffer, address, 2 * this.population).slice();
  }
}

function outOfRoom(): UserError {
  return new UserError("the pattern spreads over more than the limit of 2 million 32x32 tiles.");
}
