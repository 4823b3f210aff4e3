import { promisify } from 'node:util';
import { brotliCompress, brotliDecompress, constants, gunzip, gzip } from 'node:zlib';

/** In order of preference. Browsers ask for Brotli only on https and localhost. */
export const encodings = ['br', 'gzip'] as const;
export type Encoding = (typeof encodings)[number];

/** Brotli's tables grow with its window, and one larger than the content gains nothing. */
function windowBitsFor({ length }: Buffer): number {
  return Math.min(Math.max(Math.ceil(Math.log2(length + 16)), 16), constants.BROTLI_DEFAULT_WINDOW);
}

/** `quick` takes a fraction of the time, and gives about a tenth more bytes. */
export type Effort = 'thorough' | 'quick';

const brotliQualities = { thorough: constants.BROTLI_MAX_QUALITY, quick: 6 };

export function compress(content: Buffer, encoding: Encoding, effort: Effort = 'thorough'): Promise<Buffer> {
  if (encoding === 'gzip') return promisify(gzip)(content);
  const params = {
    [constants.BROTLI_PARAM_LGWIN]: windowBitsFor(content),
    [constants.BROTLI_PARAM_QUALITY]: brotliQualities[effort],
  };
  return promisify(brotliCompress)(content, { params });
}

export function decompress(content: Buffer, encoding: Encoding): Promise<Buffer> {
  return encoding === 'gzip' ? promisify(gunzip)(content) : promisify(brotliDecompress)(content);
}

/** Those in which a file of this name is stored, beside its plain form. */
export function encodingsOf(fileName: string): readonly Encoding[] {
  return isCompressible(fileName) ? encodings : [];
}

export function isCompressible(fileName: string): boolean {
  return /\.(js|css|svg|json|txt)$/.test(fileName);
}
