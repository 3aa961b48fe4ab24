// The rule, applied to 128 cells at once. A cell is one bit, and a count is spread over several
// vectors, one for each of its binary digits, so that adding is done with logic gates.

/** Bit n is set if a cell lives next when n of the nine cells in its window are live now. */
let whenDead = 0;
let whenLive = 0;
export let isLife = false;

export function setRule(birth: i32, survival: i32): void {
  whenDead = birth;
  whenLive = survival << 1;
  isLife = birth === 0b1000 && survival === 0b1100;
}

/** The low digit of the sum of three bits. */
export function low(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c);
}

/** The high digit of the sum of three bits. */
export function high(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
}

/**
 * The next state of `cells`, from the two digits of the sums of three across, in three rows. The rows
 * may come in any order, and the compiler works out only once what two calls do with the same first two.
 * A caller that gives a constant for `isKnownLife` gets a copy with no branch.
 */
export function evolve(
  isKnownLife: bool,
  cells: v128,
  firstLow: v128,
  firstHigh: v128,
  secondLow: v128,
  secondHigh: v128,
  thirdLow: v128,
  thirdHigh: v128,
): v128 {
  const ones = inline.always(low(firstLow, secondLow, thirdLow));
  if (isKnownLife) {
    // A window of 3 or 4 has one high digit if its low digits are mixed, none if they are all 1, and
    // two if they are all 0. Given the right parity, the first two rows tell those counts from the rest.
    const areMixed = v128.or(v128.xor(firstLow, secondLow), v128.xor(secondLow, thirdLow));
    const oneOfTwo = v128.xor(firstHigh, secondHigh);
    const hasWrongParity = v128.xor(oneOfTwo, v128.xor(areMixed, thirdHigh));
    const hasRightCount = v128.xor(
      v128.or(v128.xor(oneOfTwo, secondLow), areMixed),
      v128.and(firstHigh, secondHigh),
    );
    return v128.and(v128.andnot(hasRightCount, hasWrongParity), v128.or(ones, cells));
  }
  const carry = inline.always(high(firstLow, secondLow, thirdLow));
  const pairs = inline.always(low(firstHigh, secondHigh, thirdHigh));
  const quads = inline.always(high(firstHigh, secondHigh, thirdHigh));
  const twos = v128.xor(pairs, carry);
  const fours = v128.xor(quads, v128.and(pairs, carry));
  const eights = v128.and(quads, v128.and(pairs, carry));
  let next = i32x4.splat(0);
  for (let totals = whenDead | whenLive; totals !== 0; totals &= totals - 1) {
    const total = ctz(totals);
    const differs = v128.or(
      v128.or(v128.xor(ones, spread(total, 0)), v128.xor(twos, spread(total, 1))),
      v128.or(v128.xor(fours, spread(total, 2)), v128.xor(eights, spread(total, 3))),
    );
    const lives = v128.bitselect(spread(whenLive, total), spread(whenDead, total), cells);
    next = v128.or(next, v128.andnot(lives, differs));
  }
  return next;
}

/** One bit of a number, copied to all 128 places. */
function spread(value: i32, bit: i32): v128 {
  return i32x4.splat(-((value >> bit) & 1));
}
