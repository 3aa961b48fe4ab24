/** As much XML as a workbook needs: one pass over its tags, with no tree. */

import { decodeXML } from "entities";

/** A tag's slash, name and attributes, and the text that follows it. */
const TAG = /<(\/?)(?:\w{1,20}:)?(\w{1,40})\b((?:[^<>"]|"[^<"]*"){0,2000})>([^<]*)/g;

const attributePatterns = new Map<string, RegExp>();

export function tagsOf(xml: string): Iterable<RegExpMatchArray> {
  return withoutSections(xml).matchAll(TAG);
}

/** The attributes of each tag with this name. */
export function attributesOf(tag: string, xml = ""): string[] {
  const found: string[] = [];
  for (const [, slash, name, all] of tagsOf(xml)) if (name === tag && !slash) found.push(all);
  return found;
}

/** Empty if there is none. `name` is a pattern. */
export function attribute(attributes: string, name: string): string {
  const pattern =
    attributePatterns.get(name) ?? new RegExp(`[\\s:]${name}\\s*=\\s*(["'])(.{0,1000}?)\\1`);
  attributePatterns.set(name, pattern);
  return unescaped(pattern.exec(attributes)?.[2] ?? "");
}

export function isSet(attributes: string, name: string): boolean {
  return attributes.includes(name) && /^(?:1|true)$/.test(attribute(attributes, name));
}

/** XML's entities, and the `_x000D_` in which a workbook keeps control characters. */
export function unescaped(text: string): string {
  if (!text.includes("&") && !text.includes("_x")) return text;
  return decodeXML(text).replace(/_x([0-9A-F]{4})_/g, (_, code) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}

/** With comments left out, and CDATA written as ordinary text. */
function withoutSections(xml: string): string {
  if (!xml.includes("<!")) return xml;
  return xml.replace(/<!--.*?(?:-->|$)|<!\[CDATA\[(.*?)(?:\]\]>|$)/gs, (_, text = "") =>
    text.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  );
}
