/**
 * pdf.js, loaded without harm to the rest of the process. Its build for Node replaces some built-ins
 * with copies that mend faults which it never meets, and its `push` alone would slow every array.
 */

const BUILT_INS = [Array.prototype, JSON].map((owner) => ({
  owner,
  properties: Object.getOwnPropertyDescriptors(owner),
}));

export const pdfjs = await withoutCanvas(() => import("pdfjs-dist/legacy/build/pdf.mjs"));
// Loaded now, as it would otherwise replace them again when the first file is opened.
// @ts-expect-error: the package has no types for this file.
await import("pdfjs-dist/legacy/build/pdf.worker.mjs");

for (const { owner, properties } of BUILT_INS) {
  const now = Object.getOwnPropertyDescriptors(owner) as PropertyDescriptorMap;
  for (const [name, before] of Object.entries(properties)) {
    if (now[name].value !== before.value) Object.defineProperty(owner, name, before);
  }
}

/**
 * Where its optional canvas package is missing, pdf.js warns as it loads and then fails for want of
 * a `DOMMatrix`. Both concern rendering, which we never ask of it.
 */
async function withoutCanvas<Loaded>(load: () => Promise<Loaded>): Promise<Loaded> {
  const { warn } = console;
  const isLent = !("DOMMatrix" in globalThis);
  if (isLent) Object.assign(globalThis, { DOMMatrix: class {} });
  console.warn = (...parts) => {
    if (!/^Warning: Cannot (load|polyfill)/.test(String(parts[0]))) warn(...parts);
  };
  try {
    return await load();
  } finally {
    console.warn = warn;
    if (isLent) Reflect.deleteProperty(globalThis, "DOMMatrix");
  }
}
