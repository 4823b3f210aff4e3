export type FailedPart = 'database' | 'storage';

/** Something that the portal depends on is away. Neither the caller nor the code is at fault, so a retry may work. */
export class Outage extends Error {
  override name = 'Outage';

  constructor(
    readonly part: FailedPart,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

const partsByCode: [RegExp, FailedPart][] = [
  [/^(ENOSPC|EDQUOT|EFBIG|EROFS|EIO|SQLITE_FULL)$/, 'storage'],
  [/^SQLITE_(BUSY|IOERR|CANTOPEN|READONLY)/, 'database'],
];

/** Gives nothing for an error that is no outage. */
export function failedPart(error: unknown): FailedPart | undefined {
  if (error instanceof Outage) return error.part;
  if (!(error instanceof Error && 'code' in error)) return undefined;
  return partsByCode.find(([codes]) => codes.test(String(error.code)))?.[1];
}

/** For a `catch` around work that can be done without. */
export function ignoreOutage(error: unknown): undefined {
  if (failedPart(error)) return undefined;
  throw error;
}
