import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { dataFixtures, migrationsAsSql } from '../../../testing/data-fixtures.ts';
import { migrations } from './index.ts';

describe('the migrations', () => {
  // An installed database never runs an edit, and a backup is loaded into the schema that these statements build.
  it.each(dataFixtures())('of release $version are unchanged, and come first', (fixture) => {
    const released = readFileSync(fixture.migrations, 'utf8');
    const count = released.match(/^-- /gm).length;

    expect(migrationsAsSql(migrations.slice(0, count))).toBe(released);
  });
});
