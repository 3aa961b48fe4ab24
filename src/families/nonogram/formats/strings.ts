/** A .non file puts text in quotes, with HTML's escapes. */

const NAMED = new Map(
  Object.entries({ amp: "&", quot: '"', apos: "'", lt: "<", gt: ">", nbsp: " ", copy: "©" }),
);
const ACCENTS = new Map(
  Object.entries({
    grave: 0x300,
    acute: 0x301,
    circ: 0x302,
    tilde: 0x303,
    uml: 0x308,
    cedil: 0x327,
  }),
);

export function quoted(text: string): string {
  return `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replace(/\s+/g, " ")}"`;
}

export function unquoted(value: string): string {
  return value
    .replace(/^["“](.*)["”]$/, "$1")
    .replace(/&(#?\w+);/g, (escaped, name: string) => unescaped(name) ?? escaped)
    .normalize("NFC")
    .trim();
}

function unescaped(name: string): string | undefined {
  const code = name.startsWith("#") ? Number(`0${name.slice(1)}`) : Number.NaN;
  if (code >= 32 && code <= 0x10ffff) return String.fromCodePoint(code);
  const accent = ACCENTS.get(name.slice(1));
  return accent ? name[0] + String.fromCodePoint(accent) : NAMED.get(name);
}
