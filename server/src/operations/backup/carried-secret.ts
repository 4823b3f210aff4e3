import { createHmac } from 'node:crypto';
import { readGeneratedSecret } from '../../platform/settings/app-secret.ts';
import type { Settings } from '../../platform/settings/settings.ts';
import { entryNames } from './format.ts';

/** A generated secret travels with the backup. `APP_SECRET` stays where its owner keeps it. */
export interface CarriedSecret {
  generated?: string;
  fingerprint?: string;
}

const fingerprintOf = (secret: string) => createHmac('sha256', secret).update('backup fingerprint').digest('hex');

export async function secretToCarry({ appSecret, dataDir }: Settings): Promise<CarriedSecret> {
  if (appSecret) return { fingerprint: fingerprintOf(appSecret) };
  const generated = await readGeneratedSecret(dataDir);
  return { generated, fingerprint: generated && fingerprintOf(generated) };
}

/** Says so if the restored portal will run with another secret than its data was kept with. */
export async function secretWarning(carried: CarriedSecret, settings: Settings, file: string) {
  const inUse = settings.appSecret ?? carried.generated ?? (await readGeneratedSecret(settings.dataDir));
  if (!carried.fingerprint || (inUse && fingerprintOf(inUse) === carried.fingerprint)) return undefined;

  const problem = settings.appSecret
    ? 'APP_SECRET is not the secret that this data was kept with.'
    : 'This data was kept with an APP_SECRET, which is not set here.';
  const remedy = carried.generated
    ? `what this prints: tar -xzOf ${JSON.stringify(file)} ${entryNames.secret}`
    : 'the value that it had where the backup was made.';
  return `${problem} What the old secret signed or encrypted will not work. Before you start, set APP_SECRET to ${remedy}`;
}
