import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isMap, isSeq, parseDocument, type Document } from 'yaml';
import { decodeText } from '@/lib/core/decode';
import { isMapping } from '@/lib/core/verification/packet';
import { CONFIG_FILE } from './config';
import { parseConfig, sectionNamed } from '@/lib/core/config-schema';

/**
 * Makes each given section of `root`'s plumbline.yaml equal to its value, creating the file if need be.
 * Other sections stay, and so do the comments on whatever remains. Returns the file's path.
 */
export function writeConfig(root: string, sections: { rules?: object; verify?: object }): string {
  const file = join(root, CONFIG_FILE);
  const before = existsSync(file) ? decodeText(readFileSync(file)) : '';
  const document: Document = parseDocument(before);
  if (document.errors.length > 0) parseConfig(before, CONFIG_FILE);

  if (!isMap(document.contents)) document.contents = document.createNode({});
  const keys = Object.keys(document.toJS() as object);
  for (const [name, value] of Object.entries(sections))
    assign(document, [keys.find((key) => sectionNamed(key) === name) ?? name], value);

  const after = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  parseConfig(after, CONFIG_FILE);
  writeFileSync(file, before.includes('\r\n') ? after.replace(/\r?\n/g, '\r\n') : after);
  return file;
}

/** Comments belong to nodes, so nodes are kept wherever their value is. */
function assign(document: Document, path: string[], value: unknown): void {
  const node = document.getIn(path, true);
  if (value === undefined) {
    document.deleteIn(path);
  } else if (isMap(node) && isMapping(value)) {
    const keys = new Set([...node.items.map(({ key }) => String(key)), ...Object.keys(value)]);
    for (const key of keys) assign(document, [...path, key], value[key]);
  } else if (isSeq(node) && Array.isArray(value)) {
    const old: unknown[] = node.toJS(document);
    node.items = value.map(
      (item) => node.items[old.findIndex((was) => isDeepStrictEqual(was, item))] ?? document.createNode(item),
    );
  } else {
    document.setIn(path, typeof value === 'object' ? document.createNode(value) : value);
  }
}
