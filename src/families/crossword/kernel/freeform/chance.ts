// The search's own stream of chance, Marsaglia's xorshift64. The caller seeds it from the attempt's stream.

/** Never 0. */
let state: u64 = 1;

export function seedChance(high: u32, low: u32): void {
  state = ((<u64>high) << 32) | low | 1;
}

function bits(): u32 {
  let next = state ^ (state << 13);
  next ^= next >> 7;
  next ^= next << 17;
  state = next;
  return <u32>(next >> 32);
}

/** From 0 up to but not including `bound`. */
export function below(bound: i32): i32 {
  return <i32>((<u64>bits() * <u64>bound) >> 32);
}

/** From `least` to `most`, both included. */
export function between(least: i32, most: i32): i32 {
  return least + below(most - least + 1);
}

/** From 0 up to but not including 1. */
export function fraction(): f64 {
  return <f64>bits() / 4294967296.0;
}
