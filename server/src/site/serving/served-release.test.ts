import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { ServedRelease } from './served-release.ts';

function serveOnePage() {
  const page = { language: 'en', path: '/', html: '<h1>Home</h1>' };
  const site = { remotes: [], settings: { publicUrl: 'https://agency.test', assetUrl: '' } };
  return { served: new ServedRelease({ id: 'first', packages: {}, pages: [page], site }), rendered: new WeakRef(page) };
}

describe('a served release', () => {
  it("lets go of its pages' text, which takes more memory than all else that it holds", async () => {
    const { served, rendered } = serveOnePage();
    setFlagsFromString('--expose-gc');

    // A weak reference holds until the end of the task that has made it.
    await setImmediate();
    runInNewContext('gc()');

    expect(rendered.deref()).toBeUndefined();
    expect(served.page('/', 'en')).toBeDefined();
  });
});
