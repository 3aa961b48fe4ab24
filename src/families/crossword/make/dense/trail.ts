/** Memory whose changes can be taken back, newest first. */

export interface Trail {
  readonly memory: Int32Array;
  /** Pairs of an address and what it held before. */
  log: Int32Array;
  /** How much of the log is in use. Undoing to an earlier `mark` restores the memory of that time. */
  mark: number;
}

export function emptyTrail(size: number): Trail {
  return { memory: new Int32Array(size), log: new Int32Array(1 << 14), mark: 0 };
}

export function write(trail: Trail, address: number, value: number): void {
  if (trail.mark === trail.log.length) {
    const longer = new Int32Array(2 * trail.mark);
    longer.set(trail.log);
    trail.log = longer;
  }
  trail.log[trail.mark++] = address;
  trail.log[trail.mark++] = trail.memory[address];
  trail.memory[address] = value;
}

export function undoTo(trail: Trail, mark: number): void {
  const { memory, log } = trail;
  for (let at = trail.mark - 2; at >= mark; at -= 2) memory[log[at]] = log[at + 1];
  trail.mark = mark;
}
