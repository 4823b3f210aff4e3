import * as z from 'zod';

const requiredNames = ['S3_URL', 'S3_ACCESS_KEY', 'S3_SECRET_KEY'] as const;

export const s3Variables = {
  S3_URL: z
    .string()
    .refine(isBucketUrl, "must be a bucket's http or https address, such as https://s3.example.com/bucket")
    .optional(),
  // These two go into a header, and the error for a bad header would quote it.
  S3_ACCESS_KEY: z
    .string()
    .regex(/^[!-~]+$/, 'must hold no spaces or accented letters')
    .optional(),
  S3_REGION: z
    .string()
    .regex(/^[\w-]+$/, 'must be the name of a region, such as eu-central-1')
    .optional(),
  S3_SECRET_KEY: z.string().optional(),
};

type Values = Partial<Record<(typeof requiredNames)[number] | 'APP_SECRET', string>>;

export function checkS3IsComplete(values: Values, context: z.RefinementCtx): void {
  const given = requiredNames.filter((name) => values[name]);
  if (given.length === 0) return;

  const complain = (name: string, message: string) => context.addIssue({ code: 'custom', path: [name], message });
  for (const name of requiredNames) {
    if (!values[name]) complain(name, `must be set together with ${given.join(' and ')}`);
  }
  if (!values.APP_SECRET) {
    const source = 'take the one in DATA_DIR/app-secret, or for a new site run openssl rand -base64 32';
    complain('APP_SECRET', `must be set with S3, since a generated one is lost with the disk: ${source}`);
  }
}

function isBucketUrl(address: string): boolean {
  try {
    const { protocol, href, origin, pathname } = new URL(address);
    // This throws on a stray percent sign.
    decodeURIComponent(pathname);
    return ['http:', 'https:'].includes(protocol) && href === origin + pathname;
  } catch {
    return false;
  }
}
