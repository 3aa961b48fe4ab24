// A log of changes to memory, so that they can be taken back, newest first.

import { allocate, reserve } from "./memory";

/** An address, and what it held before. */
const ENTRY_BYTES = 8;

let end: usize = 0;

/** Nothing may be allocated after this, as the log grows into all that follows. */
export function openTrail(): void {
  end = allocate(0);
}

/** Undoing to a mark restores the memory of its time. */
export function mark(): usize {
  return end;
}

export function undoTo(earlier: usize): void {
  for (let entry = end - ENTRY_BYTES; entry >= earlier; entry -= ENTRY_BYTES) {
    store<i32>(load<usize>(entry), load<i32>(entry, 4));
  }
  end = earlier;
}

/** Writes do not look for room themselves, since most are in the innermost loop. */
export function makeRoom(writes: i32): void {
  const last = end + (writes + 1) * ENTRY_BYTES;
  if (last >>> 16 >= <usize>memory.size()) reserve(last);
}

/** Whether a value changes is as good as random, so an entry is always written, but not always kept. */
export function write(address: usize, value: i32): void {
  const entry = end;
  const before = load<i32>(address);
  store<usize>(entry, address);
  store<i32>(entry, before, 4);
  store<i32>(address, value);
  end = entry + i32(before !== value) * ENTRY_BYTES;
}
