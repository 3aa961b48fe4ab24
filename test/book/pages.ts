import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { onTestFinished } from "vitest";

export async function opened(bytes: Uint8Array) {
  const loading = getDocument({ data: new Uint8Array(bytes), verbosity: 0 });
  onTestFinished(() => loading.destroy());
  return loading.promise;
}

/** Each page's runs of text, as pdf.js extracts them. */
export async function runsOf(bytes: Uint8Array) {
  const pdf = await opened(bytes);
  const pages = [];
  for (let page = 1; page <= pdf.numPages; page++) {
    const { items } = await (await pdf.getPage(page)).getTextContent();
    const runs = items.flatMap((item) => ("str" in item && item.str.trim() ? [item] : []));
    pages.push(
      runs.map(({ str, transform, height }) => ({ text: str, x: transform[4], size: height })),
    );
  }
  return pages;
}

export async function textsOf(bytes: Uint8Array) {
  return (await runsOf(bytes)).map((runs) => runs.map(({ text }) => text).join(" "));
}
