import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createDataDir } from './data-dir.ts';
import { readTextFile } from './read-text-file.ts';
import type { Settings } from './settings.ts';

const secretFile = (dataDir: string) => join(dataDir, 'app-secret');

/** `APP_SECRET`, or else a secret that is generated once and kept in the data folder. */
export async function loadAppSecret({ appSecret, dataDir }: Pick<Settings, 'appSecret' | 'dataDir'>): Promise<string> {
  if (appSecret) return appSecret;

  const file = secretFile(dataDir);
  if (!existsSync(file)) {
    await createDataDir(dataDir);
    await generate(file);
  }

  const secret = (await readTextFile(file))?.trim();
  if (!secret) throw new Error(`${file} is empty: delete it, and the next start generates a new secret`);
  return secret;
}

/** Generates none. */
export async function readGeneratedSecret(dataDir: string): Promise<string | undefined> {
  return (await readTextFile(secretFile(dataDir)))?.trim() || undefined;
}

/** Replaces the generated secret if `change` succeeds. It is written first, so that a full disk stops both. */
export async function replaceGeneratedSecret(dataDir: string, secret: string, change: () => Promise<void>) {
  const draft = `${secretFile(dataDir)}.${randomUUID()}`;
  await createDataDir(dataDir);
  try {
    await writeFile(draft, secret, { mode: 0o600, flush: true });
    await change();
    await rename(draft, secretFile(dataDir));
  } finally {
    await rm(draft, { force: true });
  }
}

/** A link appears whole and never replaces a file, so instances that start together agree on one secret. */
async function generate(file: string): Promise<void> {
  const draft = `${file}.${randomUUID()}`;
  await writeFile(draft, randomBytes(32).toString('base64url'), { mode: 0o600, flush: true });
  try {
    await link(draft, file);
  } catch (cause) {
    if (!existsSync(file)) throw new Error(`Cannot create ${file}; set APP_SECRET instead`, { cause });
  } finally {
    await rm(draft);
  }
}
