import type { Cells, Rule } from "../model/pattern.ts";

/** What `kernel/index.ts` exports. Its booleans arrive as 0 and 1. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  setRule(birth: number, survival: number): void;
  createBoard(width: number, height: number, isTorus: boolean): number;
  boardRow(y: number): number;
  boardPopulation(): number;
  stepBoard(generations: number): void;
  clearPlane(): void;
  setPlaneCell(x: number, y: number): number;
  planePopulation(): number;
  listPlane(): number;
  stepPlane(generations: number): number;
}

/** A pattern that can be run. */
export interface Universe {
  readonly population: number;
  step(generations: number): void;
  cells(): Cells;
}

/** Cells start within 2^30 of the origin and move one a generation at most, so they fit 32 bits. */
export const MOST_GENERATIONS = 1_000_000_000;

/** A kernel with a memory of its own. */
export function startKernel(module: WebAssembly.Module, rule: Rule): Kernel {
  const kernel = new WebAssembly.Instance(module).exports as unknown as Kernel;
  kernel.setRule(rule.birth, rule.survival);
  return kernel;
}
