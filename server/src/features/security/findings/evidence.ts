import { maxEvidence } from '@brace/contract';
import type { Database } from '../../../platform/database/open-database.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import { nextPosition } from '../../../platform/records/positions.ts';
import type { Upload } from '../../../platform/uploads/incoming-files.ts';
import type { Evidence } from '../records/security-rows.ts';

// A browser shows these, and none of them can hold a script.
const decoders = ['Png', 'Jpeg', 'Nsgif', 'Webp'].map((format) => `VipsForeignLoad${format}`);
const maxMegapixels = 50;

// On A4 that is about 240 dots to the inch. A tall screenshot is printed over several pages.
const printSize = { width: 1600, height: 12_000, fit: 'inside', withoutEnlargement: true } as const;

/** The library is native and large, so only a portal that handles an image loads it. It works off the main thread. */
async function openImage(image: string | Buffer) {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({ operation: decoders });
  return sharp(image, { autoOrient: true, failOn: 'error', limitInputPixels: maxMegapixels * 1e6 });
}

/** A JPEG, which goes into a PDF as it is. It has none of the original's metadata. */
export async function printCopyOf(image: string | Buffer): Promise<Buffer> {
  const scaled = (await openImage(image)).resize(printSize).flatten({ background: 'white' });
  return scaled.jpeg({ quality: 85, chromaSubsampling: '4:4:4' }).toBuffer();
}

/** It decodes the whole image now, so that a damaged one cannot stop the report later. */
async function judge({ id, name, size, path }: Upload): Promise<Evidence> {
  const image = await openImage(path);
  try {
    const { format, autoOrient } = await image.metadata();
    await printCopyOf(path);
    return { id, name, size, type: `image/${format}`, ...autoOrient };
  } catch {
    const message = `${name}: Evidence is a whole PNG, JPG, GIF or WebP image of up to ${maxMegapixels} megapixels.`;
    throw new ApiError(400, 'notAnImage', message).with({ file: name });
  }
}

export async function judgeEvidence(uploads: Upload[]): Promise<Evidence[]> {
  const images = [];
  for (const upload of uploads) images.push(await judge(upload));
  return images;
}

export async function addEvidence(transaction: Database, subjectId: string, images: Evidence[]): Promise<void> {
  if (images.length === 0) return;
  const present = await transaction
    .selectFrom('findingEvidence')
    .select('id')
    .where('subjectId', '=', subjectId)
    .execute();
  if (present.length + images.length > maxEvidence) {
    throw new ApiError(409, 'tooMuchEvidence', `A finding can have at most ${maxEvidence} images.`);
  }

  const first = await nextPosition(transaction, 'findingEvidence', { subjectId });
  const rows = images.map((image, index) => ({ ...image, subjectId, position: first + index }));
  await transaction.insertInto('findingEvidence').values(rows).execute();
}
