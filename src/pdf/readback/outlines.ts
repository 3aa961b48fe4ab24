/** Paths as pdf.js hands them over, turned into straight pieces in page coordinates. */

/** `a, b, c, d, e, f`, as in PDF. */
export type Matrix = ArrayLike<number>;

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** The steps of a path in pdf.js, which does not export their names. */
const [MOVE, LINE, CURVE, QUADRATIC, CLOSE] = [0, 1, 2, 3, 4];
/** The same steps in fontkit. */
const STEPS: Readonly<Record<string, number>> = {
  moveTo: MOVE,
  lineTo: LINE,
  bezierCurveTo: CURVE,
  quadraticCurveTo: QUADRATIC,
  closePath: CLOSE,
};

/** The furthest, in points, that a straight piece strays from its curve: well inside any line. */
const FLATNESS = 0.03;
const MOST_PIECES = 64;

/** The matrix that applies `inner`, then `outer`. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  const [a, b, c, d, e, f] = Array.from(outer);
  return [
    a * inner[0] + c * inner[1],
    b * inner[0] + d * inner[1],
    a * inner[2] + c * inner[3],
    b * inner[2] + d * inner[3],
    a * inner[4] + c * inner[5] + e,
    b * inner[4] + d * inner[5] + f,
  ];
}

export function scaleOf(matrix: Matrix): number {
  return Math.sqrt(Math.abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]));
}

export function rectanglePath([left, bottom, right, top]: readonly number[]): number[] {
  return [MOVE, left, bottom, LINE, right, bottom, LINE, right, top, LINE, left, top, CLOSE];
}

/** A path of fontkit's in the form of pdf.js. */
export function pathOf(
  commands: readonly { command: string; args: readonly number[] }[],
  scale: number,
): number[] {
  return commands.flatMap(({ command, args }) => [STEPS[command], ...args.map((it) => it * scale)]);
}

export function outlinesOf(path: ArrayLike<number>, matrix: Matrix): number[][] {
  const outlines: number[][] = [];
  let outline: number[] = [];
  let at = 0;
  const takePoint = (points: number[]): void => {
    const x = path[at++];
    const y = path[at++];
    points.push(
      matrix[0] * x + matrix[2] * y + matrix[4],
      matrix[1] * x + matrix[3] * y + matrix[5],
    );
  };
  while (at < path.length) {
    const step = path[at++];
    if (step === MOVE) {
      outline = [];
      outlines.push(outline);
    }
    if (step === MOVE || step === LINE) takePoint(outline);
    else if (step === CLOSE) outline.push(...outline.slice(0, 2));
    else if (step === CURVE) {
      const controls = outline.slice(-2);
      for (let point = 0; point < 3; point++) takePoint(controls);
      flatten(controls, outline);
    } else if (step === QUADRATIC) {
      const controls = outline.slice(-2);
      for (let point = 0; point < 2; point++) takePoint(controls);
      const [x0, y0, x, y, x1, y1] = controls;
      const handles = [x0 + 2 * x, y0 + 2 * y, x1 + 2 * x, y1 + 2 * y].map((it) => it / 3);
      flatten([x0, y0, ...handles, x1, y1], outline);
    }
  }
  return outlines;
}

/** Wang's bound gives the number of equal pieces that keeps a cubic curve within `FLATNESS`. */
function flatten([x0, y0, x1, y1, x2, y2, x3, y3]: readonly number[], outline: number[]): void {
  const bend = Math.max(
    Math.hypot(x0 - 2 * x1 + x2, y0 - 2 * y1 + y2),
    Math.hypot(x1 - 2 * x2 + x3, y1 - 2 * y2 + y3),
  );
  const pieces = Math.min(MOST_PIECES, Math.ceil(Math.sqrt((0.75 * bend) / FLATNESS)) || 1);
  for (let piece = 1; piece <= pieces; piece++) {
    const t = piece / pieces;
    const u = 1 - t;
    const [a, b, c, d] = [u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t];
    outline.push(a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3);
  }
}
