// The fast path for XML as tools write it. saxes goes through a file by the character, which takes
// longer than all the rest of a map's check; here a regular expression takes a tag at a time.
import type { Span } from '../../../diagnostics';

export interface TagListener {
  open(name: string, attributes: Record<string, string>, span: Span): void;
  close(end: number): void;
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** A character that XML forbids or that takes two units, another entity, or the end of a CDATA. */
const UNUSUAL = /[^\t\n\r -\ud7ff\ue000-\ufffd]|&(?!(?:amp|lt|gt|quot|apos);)|\]\]>/;
const PROLOG = /(?:<\?xml version="1\.0"(?: encoding="[A-Za-z][\w.-]*")? ?\?>)?[ \t\r\n]*(?=<)/y;
const TAG =
  /<(\/?)([A-Za-z_][\w.-]*)((?:[ \t\r\n]+[A-Za-z_][\w.-]*="[^"<\t\r\n]*"){0,64})[ \t\r\n]*(\/?)>/y;

/**
 * Tells of each tag, and gives true if the text was all plain and well formed. It gives up at
 * anything else, such as a comment or an error, and then what it has told does not count.
 */
export function readPlainXml(text: string, listener: TagListener): boolean {
  PROLOG.lastIndex = 0;
  if (!PROLOG.test(text) || UNUSUAL.test(text)) return false;
  const open: string[] = [];
  for (let start = PROLOG.lastIndex; start >= 0;) {
    TAG.lastIndex = start;
    const tag = TAG.exec(text);
    if (!tag) return false;
    const { 1: closes, 2: name, 3: written, 4: isEmpty } = tag;
    const end = TAG.lastIndex;
    if (closes) {
      if (written || isEmpty || open.pop() !== name) return false;
    } else {
      const attributes = attributesOf(written);
      if (!attributes) return false;
      listener.open(name, attributes, { start, end });
      if (!isEmpty) open.push(name);
    }
    if (closes || isEmpty) listener.close(end);
    if (open.length === 0) return !/[^ \t\r\n]/.test(text.slice(end));
    start = text.indexOf('<', end);
  }
  return false;
}

/** Undefined if one is there twice. */
function attributesOf(written: string): Record<string, string> | undefined {
  const attributes = Object.create(null) as Record<string, string>;
  const parts = written.split('"');
  for (let at = 1; at < parts.length; at += 2) {
    const key = parts[at - 1].slice(1, -1).trimStart();
    if (key in attributes) return undefined;
    const value = parts[at];
    attributes[key] = value.includes('&')
      ? value.replace(/&(\w+);/g, (_, name: string) => ENTITIES[name])
      : value;
  }
  return attributes;
}
