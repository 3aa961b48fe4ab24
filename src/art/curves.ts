/** The points after the first along a Bézier curve, as many as Wang's formula asks for. */
export function pointsAlong(controls: readonly number[], tolerance: number): number[] {
  const degree = controls.length / 2 - 1;
  const bend = (at: number): number => controls[at] - 2 * controls[at + 2] + controls[at + 4];
  const sharpest = Math.max(
    ...Array.from({ length: degree - 1 }, (_, at) => Math.hypot(bend(2 * at), bend(2 * at + 1))),
  );
  const steps = Math.ceil(Math.sqrt((degree * (degree - 1) * sharpest) / (8 * tolerance))) || 1;
  return Array.from({ length: steps }, (_, step) => pointOn(controls, (step + 1) / steps)).flat();
}

/** De Casteljau's construction. */
function pointOn(controls: readonly number[], share: number): readonly number[] {
  if (controls.length === 2) return controls;
  const between = controls.slice(2).map((next, at) => controls[at] + share * (next - controls[at]));
  return pointOn(between, share);
}
