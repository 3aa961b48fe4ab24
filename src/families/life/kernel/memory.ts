const PAGE_BITS = 16;

/** Where free memory starts, aligned to a cache line. */
export const HEAP: usize = (__heap_base + 63) & ~63;

/** Makes sure of the memory up to `end`. It grows by at least a half, as growing is slow. */
export function reserve(end: usize): bool {
  const missing = <i32>(end >>> PAGE_BITS) + 1 - memory.size();
  if (missing <= 0) return true;
  return memory.grow(max(missing, memory.size() >> 1)) >= 0 || memory.grow(missing) >= 0;
}
