import { Parser } from 'saxen';

export type Attributes = Partial<Record<string, string>>;

interface Handlers {
  open?: (tag: string, attributes: () => Attributes) => void;
  text?: (text: string) => void;
  close?: (tag: string) => void;
}

const PIECE_BYTES = 1 << 20;
/** More cell styles than Excel allows. */
const MOST_ELEMENTS = 70_000;
const localName = (name: string) => name.slice(name.indexOf(':') + 1);

/** Streams an XML file, with names less their prefixes. A missing file is an empty one. */
export function walkXml(bytes: Uint8Array | undefined, { open, text, close }: Handlers): void {
  if (!bytes) return;
  const parser = new Parser();
  parser.on('openTag', (name, attributes, decode) =>
    open?.(localName(name), () =>
      Object.fromEntries(Object.entries(attributes()).map(([key, value]) => [localName(key), decode(value)])),
    ),
  );
  // A slice of a string keeps all of it alive, unless it is copied.
  parser.on('text', (value, decode) => text?.(` ${decode(value)}`.slice(1)));
  parser.on('cdata', (value) => text?.(value));
  parser.on('closeTag', (name) => close?.(localName(name)));

  const decoder = new TextDecoder();
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    parser.write(decoder.decode(bytes.subarray(at, at + PIECE_BYTES), { stream: true }));
  }
  parser.end();
}

/** The attributes of every element with this name, or of those inside `parent`. */
export function elementsOf(bytes: Uint8Array | undefined, name: string, parent?: string): Attributes[] {
  const found: Attributes[] = [];
  let isInside = !parent;
  walkXml(bytes, {
    open(tag, attributes) {
      if (tag === parent) isInside = true;
      if (tag === name && isInside && found.length < MOST_ELEMENTS) found.push(attributes());
    },
    close: (tag) => void (tag === parent && (isInside = false)),
  });
  return found;
}
