import * as z from 'zod';

/** What a backup holds. docs/backup.md describes it, and every later release must read it. */
export const formatName = 'brace-portal-backup';
export const formatVersion = 1;

export const entryNames = {
  /** Always the first entry. */
  manifest: 'backup.json',
  secret: 'app-secret',
  file: (key: string) => `files/${key}`,
  records: (table: string, part: number) => `records/${table}/${String(part).padStart(6, '0')}.jsonl`,
  /** Always the last entry. */
  checksums: 'SHA256SUMS',
};

export const fileKeyOf = (entryName: string) => /^files\/(.+)$/.exec(entryName)?.[1];
export const tableOf = (entryName: string) => /^records\/(\w+)\/\d+\.jsonl$/.exec(entryName)?.[1];

/** The part of the manifest that no later version of the format may change. */
export const formatMark = z.object({ format: z.literal(formatName), version: z.int().positive() });

export const backupManifest = formatMark.extend({
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  /** Tells whether a secret is the one that the data was kept with. */
  secretFingerprint: z.string().optional(),
});
export type BackupManifest = z.infer<typeof backupManifest>;

/** By the database's own column names. */
export type Row = Record<string, string | number | null>;

export const encodeRows = (rows: Row[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

export function decodeRows(text: string): Row[] {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** As `sha256sum --check` reads it. */
export const checksumLine = (sha256: string, entryName: string) => `${sha256}  ${entryName}\n`;

/** A relative path that stays inside its folder on every system. */
export function isSafeName(name: string): boolean {
  return name.split('/').every((segment) => /^[^\\:\p{Cc}\p{Zl}\p{Zp}]+$/u.test(segment) && !/^\.\.?$/.test(segment));
}
