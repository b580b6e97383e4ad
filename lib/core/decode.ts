import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** Among all the encodings that it knows, the detector would often pick a wrong one for a short file. */
const includeEncodings = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];

/** Reads a text file as people save it: UTF-8, UTF-16 with or without a byte-order mark, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 });
  return iconv.decode(Buffer.from(bytes), encoding ?? 'utf-8');
}
