import { createHash } from 'node:crypto';

interface DescribedApi {
  /** `version` is the API level. */
  info: { version: string };
  paths: object;
  components?: { schemas?: object };
}

/** Prose for the reader. A field of that name is a schema, never a text. */
function isWording([key, value]: [string, unknown]): boolean {
  return (key === 'summary' || key === 'description') && typeof value === 'string';
}

/** One spelling for one meaning. Only a tuple's order means something. */
function canonical(value: unknown, key?: string): string {
  if (Array.isArray(value)) {
    const items = value.map((item) => canonical(item));
    return `[${key === 'prefixItems' ? items : items.sort()}]`;
  }
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);

  const entries = Object.entries(value).filter((entry) => !isWording(entry));
  return `{${entries.map(([name, member]) => `${JSON.stringify(name)}:${canonical(member, name)}`).sort()}}`;
}

/** Sums up an OpenAPI document, less its title and its cookie's name, which come from the settings. */
export function apiFingerprint({ info, paths, components }: DescribedApi): string {
  const meaning = canonical({ level: info.version, paths, schemas: components?.schemas ?? {} });
  return createHash('sha256').update(meaning).digest('hex').slice(0, 16);
}
