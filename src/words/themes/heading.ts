const THEME_HEADING =
  /^(?:themes?|topics?|category|categories|them(?:a|en)|kategorien?|thèmes?|catégories?|temas?|categorías?)(?: name| title)?$/;

/** The column of a header that names each row's theme, or -1. */
export function themeColumn(header: readonly string[]): number {
  const names = header.map((cell) =>
    cell
      .normalize("NFC")
      .toLowerCase()
      .replace(/^\*+|[:*]+$/g, ""),
  );
  // A sheet may have a broad Category beside its Theme.
  const exact = names.findIndex((name) => /^(?:th[eè]me|th?ema)s?$/.test(name));
  return exact >= 0 ? exact : names.findIndex((name) => THEME_HEADING.test(name));
}
