import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Migration } from '../platform/database/migrations/migration.ts';

const fixturesDir = fileURLToPath(new URL('../../data-fixtures', import.meta.url));

/** What one release left behind. docs/testing.md has the rule. */
export function dataFixture(version: string) {
  const folder = join(fixturesDir, version);
  return {
    version,
    folder,
    /** Its `DATA_DIR`, as it was. */
    dataDir: join(folder, 'data-dir.tar.gz'),
    backup: join(folder, 'backup.tar.gz'),
    /** What its API answered, a call a line. */
    answers: join(folder, 'answers.jsonl'),
    /** When it answered. Release 0.1.0 has none, since none of its answers ages. */
    moment: join(folder, 'moment.txt'),
    migrations: join(folder, 'migrations.sql'),
    openApi: join(folder, 'openapi.json'),
    /** Its built shell and remotes. */
    packages: join(folder, 'packages.tar.br'),
  };
}

export const dataFixtures = () => readdirSync(fixturesDir).map(dataFixture);

/** White space is evened out, so that reformatting a migration does not count as changing it. */
export function migrationsAsSql(migrations: Migration[]): string {
  const lines = migrations.flatMap(({ name, statements, only }) => [
    `-- ${name}`,
    ...[...statements, ...Object.values(only ?? {}).flat()].map((statement) => `${statement.replace(/\s+/g, ' ')};`),
  ]);
  return `${lines.join('\n')}\n`;
}
