import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { imageSize } from 'image-size';
import { lookup } from 'mime-types';

const maxBytes = 1024 * 1024;
const imageTypes = ['svg', 'png', 'jpg'];

export interface OwnLogo {
  /** Named after the content, so that a new logo is never hidden by a cached one. */
  url: string;
  width: number;
  height: number;
  contentType: string;
  content: Buffer;
}

function describeImage(content: Buffer): OwnLogo {
  if (content.length > maxBytes) throw new Error('it is larger than 1 MB');
  const { type = '', width, height } = imageSize(content);
  const contentType = imageTypes.includes(type) && lookup(type);
  if (!contentType) throw new Error(`it is a ${type} image`);

  const hash = createHash('sha256').update(content).digest('hex').slice(0, 10);
  return { url: `/brand/own-logo.${hash}.${type}`, width, height, contentType, content };
}

export async function loadOwnLogo(file: string): Promise<OwnLogo> {
  try {
    return describeImage(await readFile(file));
  } catch (cause) {
    throw new Error(`logo must be an SVG, PNG or JPEG file, and ${file} cannot be used`, { cause });
  }
}
