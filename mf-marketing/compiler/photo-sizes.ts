import { sharingImageSize } from '@brace/contract';
import sharp, { type Sharp } from 'sharp';
import { phoneWidth } from '../src/articles/article-data.ts';

/** Raise it with any change here, or photos that were resized before stay as they are. */
export const recipe = `1 ${sharp.versions.vips}`;

/** The largest fills an article's column at twice its pixels. */
const widths = [480, phoneWidth, 1440];

/** WebP ends at 16,383. */
const tallest = 12_000;

const phoneBytes = 120_000;

/** A phone's file goes down this list until it is small enough, which only a very busy picture needs. */
const qualities = { avif: [55, 42, 30, 18, 8], webp: [75, 55, 35, 15, 5] };

export interface Rendition {
  format: string;
  width: number;
  height: number;
  content: Buffer;
}

/** Sharp writes no metadata unless it is asked to, so the place where a photo was taken stays out. */
const upright = (source: Buffer) => sharp(source, { autoOrient: true, failOn: 'error' });

async function encode(image: Sharp, format: 'avif' | 'webp', mostBytes: number): Promise<Buffer> {
  let content: Buffer = Buffer.alloc(0);
  for (const quality of qualities[format]) {
    // More effort takes several times as long, for a few bytes in a hundred.
    content = await image.clone().toFormat(format, { quality, effort: 2 }).toBuffer();
    if (content.length <= mostBytes) break;
  }
  return content;
}

/** Each width in each format, narrowest first. A small picture is never enlarged. */
export async function pageSizes(source: Buffer): Promise<Rendition[]> {
  const renditions: Rendition[] = [];
  for (const wanted of widths) {
    const resized = upright(source).resize(wanted, tallest, { fit: 'inside', withoutEnlargement: true });
    const { data, info } = await resized.toColourspace('srgb').raw().toBuffer({ resolveWithObject: true });
    const { width, height, channels } = info;
    if (width === renditions.at(-1)?.width) break;

    const image = sharp(data, { raw: { width, height, channels } });
    const mostBytes = width <= phoneWidth ? phoneBytes : Number.POSITIVE_INFINITY;
    const encoding = (['avif', 'webp'] as const).map(async (format) => ({
      format,
      width,
      height,
      content: await encode(image, format, mostBytes),
    }));
    renditions.push(...(await Promise.all(encoding)));
  }
  return renditions;
}

/** As JPEG, since not every link preview shows a newer format. */
export async function sharingSize(source: Buffer): Promise<Rendition[]> {
  const cropped = upright(source)
    .resize({ ...sharingImageSize, fit: 'cover' })
    .flatten({ background: 'white' });
  return [{ format: 'jpg', ...sharingImageSize, content: await cropped.jpeg({ quality: 80 }).toBuffer() }];
}
