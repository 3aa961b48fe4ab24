import type { Catalogue } from "../registry/catalogue.ts";
import { NO_TIMEOUT, Threads } from "../run/threads.ts";
import { type Batch, type Examined, type ExamineOptions, examineBatch } from "./examine.ts";

/** About what a thread takes to start. Less work than this is done where it stands. */
const MILLISECONDS_ALONE = 250;
/** Long enough to hide the cost of sending a batch. */
const MILLISECONDS_A_BATCH = 25;
const MOST_IN_A_BATCH = 500;

/**
 * Examines records, on threads once there is enough work to repay them. The clock decides only
 * where and in what portions the work is done, never a verdict.
 */
export class Examiners {
  /** How many records to hand over at once. */
  batchSize = 1;
  #pool: Threads | undefined;
  #examined = 0;
  #milliseconds = 0;

  constructor(
    readonly catalogue: Catalogue,
    readonly options: ExamineOptions,
    readonly workers: number,
  ) {}

  /** How many batches may wait for their verdicts. */
  get window(): number {
    return this.#pool ? 4 * this.workers : 0;
  }

  async examine(records: Batch["records"]): Promise<Examined[]> {
    const batch = { records, options: this.options };
    if (this.#pool) return this.#pool.call("examine", batch);
    const before = performance.now();
    const examined = await examineBatch(this.catalogue, batch);
    this.#examined += records.length;
    this.#milliseconds += performance.now() - before;
    if (this.workers > 1 && this.#milliseconds > MILLISECONDS_ALONE) this.#startThreads();
    return examined;
  }

  async close(): Promise<void> {
    await this.#pool?.close();
  }

  #startThreads(): void {
    const perBatch = Math.ceil((this.#examined * MILLISECONDS_A_BATCH) / this.#milliseconds);
    this.batchSize = Math.min(MOST_IN_A_BATCH, perBatch);
    this.#pool = new Threads(this.catalogue, { workers: this.workers, timeout: NO_TIMEOUT });
  }
}
