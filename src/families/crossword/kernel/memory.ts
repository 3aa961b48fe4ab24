// The list and its shelves come first in memory, and are kept. The network follows, and its trail comes last.

const PAGE_BITS = 16;
export const VECTOR_BYTES = 16;

let keptEnd: usize = (__heap_base + VECTOR_BYTES - 1) & -VECTOR_BYTES;
let end = keptEnd;

/** So many bytes, all 0, in whole vectors. */
export function allocate(bytes: i32): usize {
  const start = end;
  end += (bytes + VECTOR_BYTES - 1) & -VECTOR_BYTES;
  reserve(end);
  memory.fill(start, 0, end - start);
  return start;
}

export function keepAllocated(): void {
  keptEnd = end;
}

export function freeUnkept(): void {
  end = keptEnd;
}

/** Makes sure of the memory up to `last`. It grows by at least a half, as growing is slow. */
export function reserve(last: usize): void {
  const missing = <i32>(last >>> PAGE_BITS) + 1 - memory.size();
  if (missing <= 0 || memory.grow(max(missing, memory.size() >> 1)) >= 0) return;
  if (memory.grow(missing) < 0) unreachable();
}

/** An element of an array of integers. */
export function get(array: usize, index: i32): i32 {
  return load<i32>(array + 4 * index);
}

export function set(array: usize, index: i32, value: i32): void {
  store<i32>(array + 4 * index, value);
}
