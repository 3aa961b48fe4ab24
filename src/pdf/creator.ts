/** The program that a PDF names as its maker. It stands alone so that a reader need not load pdfkit. */
export const CREATOR = "Puzzlepress";
