export interface S3Address {
  /** Without a trailing slash. */
  bucketUrl: string;
  /** Empty, or ending in a slash. */
  keyPrefix: string;
}

const amazonBucketHost = /.\.s3[.-]([\w.-]+\.)?amazonaws\.com$/;

/** The path's first part is the bucket, unless there is no path or the host is one of Amazon's that names a bucket. */
export function parseS3Address(address: string): S3Address {
  const { origin, hostname, pathname } = new URL(address);
  const parts = pathname.split('/').filter(Boolean);
  const bucket = amazonBucketHost.test(hostname) ? undefined : parts.shift();

  return {
    bucketUrl: bucket ? `${origin}/${bucket}` : origin,
    keyPrefix: parts.map((part) => `${decodeURIComponent(part)}/`).join(''),
  };
}
