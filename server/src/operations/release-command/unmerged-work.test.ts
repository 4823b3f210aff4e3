import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { createTestFolder } from '../../testing/test-database.ts';
import { adviceOnBuilds, unmergedWork } from './unmerged-work.ts';

const advice = 'Built, but not live: mf-home. To release: portal release mf-home';
const releasedFrom = (commit, name = 'mf-home') => ({ commit, actor: 'Eva', changes: { [name]: { to: 'a' } } });

/** A laptop that is one commit ahead of the server's checkout. */
async function checkouts() {
  const folder = await createTestFolder();
  const [laptop, server] = [join(folder, 'laptop'), join(folder, 'server')];
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  const git = (cwd, ...args) => execFileSync('git', [...identity, ...args], { cwd, stdio: 'pipe' }).toString();

  function commit(message) {
    git(laptop, 'commit', '--allow-empty', '--message', message);
    return git(laptop, 'rev-parse', '--short=12', 'HEAD').trim();
  }

  git(folder, 'init', laptop);
  const shared = commit('Shared');
  git(folder, 'clone', laptop, server);
  return { folder, laptop, server, git, shared, newer: commit('Newer') };
}

describe("the live version's commit", () => {
  it('is missed until it has been merged, and a start does not advise that release', async () => {
    const { server, git, newer, shared } = await checkouts();
    const history = [releasedFrom(shared, 'mf-shop'), releasedFrom(newer), releasedFrom(shared)];

    expect(adviceOnBuilds(['mf-home', 'mf-shop'], history, server)).toEqual([
      'Built, but not live: mf-shop. To release: portal release mf-shop',
      `The live mf-home was released by Eva from commit ${newer}, which this checkout does not contain. It stays live.`,
    ]);
    git(server, 'fetch');
    expect(unmergedWork(['mf-home'], history, server)).toMatchObject([{ isCertain: true }]);
    git(server, 'merge', '--ff-only');
    expect(adviceOnBuilds(['mf-home'], history, server)).toEqual([advice]);
  });

  it('is missed also when it had changes on top, and then only warned of once it is there', async () => {
    const { laptop, server, newer } = await checkouts();
    const history = [releasedFrom(`${newer}-dirty`)];

    expect(unmergedWork(['mf-home'], history, server)).toMatchObject([{ isCertain: true }]);
    expect(adviceOnBuilds(['mf-home'], history, laptop)).toEqual([
      advice,
      expect.stringMatching(/^Warning.*uncommitted/),
    ]);
  });

  it('is only warned of by a shallow clone, by an installed package, and when it is no commit', async () => {
    const { folder, laptop, server, git, shared } = await checkouts();
    git(folder, 'clone', '--depth=1', pathToFileURL(laptop).href, 'shallow');

    for (const [commit, dir] of [
      [shared, join(folder, 'shallow')],
      [shared, folder],
      ['--all', server],
    ]) {
      expect(adviceOnBuilds(['mf-home'], [releasedFrom(commit)], dir)).toEqual([
        advice,
        expect.stringMatching(/^Warning/),
      ]);
    }
  });

  it('is not asked for where a start has published the version', async () => {
    const { server } = await checkouts();

    expect(adviceOnBuilds(['mf-home'], [releasedFrom('')], server)).toEqual([advice]);
  });
});
