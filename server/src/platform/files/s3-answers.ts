import { XMLParser } from 'fast-xml-parser';
import { z } from 'zod';

// Keys are taken as they are, be they all digits or padded with spaces. Some stores write characters by their number.
const parser = new XMLParser({
  parseTagValue: false,
  trimValues: false,
  htmlEntities: true,
  isArray: (name) => name === 'Contents',
});

const listing = z.object({
  Contents: z.array(z.object({ Key: z.string(), Size: z.coerce.number() })).default([]),
  IsTruncated: z.string().optional(),
  NextContinuationToken: z.string().default(''),
});
export type Listing = z.infer<typeof listing>;

/** Nothing for an answer that is no listing. */
export function readListing(answer: string): Listing | undefined {
  return read(answer, z.object({ ListBucketResult: listing }))?.ListBucketResult;
}

/** Nothing for an answer that starts no upload. */
export function readUploadId(answer: string): string | undefined {
  const started = z.object({ InitiateMultipartUploadResult: z.object({ UploadId: z.string() }) });
  return read(answer, started)?.InitiateMultipartUploadResult.UploadId;
}

/** Empty for a refusal that has none. */
export function readErrorCode(answer: string): string {
  return read(answer, z.object({ Error: z.object({ Code: z.string() }) }))?.Error.Code ?? '';
}

function read<Shape>(answer: string, shape: z.ZodType<Shape>): Shape | undefined {
  try {
    return shape.parse(parser.parse(answer));
  } catch {
    // A proxy or a wrong address answers with anything.
    return undefined;
  }
}
