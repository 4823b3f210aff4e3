import { join } from 'node:path';
import { cameraPhoto, contentFile, longPost } from '../../support/articles.ts';
import { copyCheckout } from '../../support/checkout.ts';
import { budgets, weighPage } from '../../support/page-weight.ts';
import { startPortal } from '../../support/portal.ts';
import { figureRow } from '../rows.ts';
import { alternate } from '../sampling.ts';

const posts = 200;

export async function publishing({ portal: demo }) {
  const checkout = copyCheckout();
  const portal = await startPortal({ packagesFrom: demo });
  let written = 0;

  async function writePost() {
    written += 1;
    checkout.add(contentFile(`blog/photo-${written}.jpg`), await cameraPhoto(written, { isCalm: written <= posts }));
    checkout.add(contentFile(`blog/post-${written}.en.md`), longPost(written, { image: `photo-${written}.jpg` }));
  }

  async function secondsToRelease({ options, env }) {
    const start = performance.now();
    await checkout.succeed(
      [process.execPath, join(checkout.dir, 'dist/portal.js'), 'release', 'mf-marketing', ...options],
      env,
    );
    return (performance.now() - start) / 1000;
  }

  try {
    checkout.copyBuild();
    await checkout.succeed(['npm', 'run', 'build']);
    const [token] = /brace_deploy_\S+/.exec(await portal.command('token', 'create', 'mf-marketing'));
    const ways = {
      local: { options: [], env: { DATA_DIR: portal.dataDir, DATABASE_URL: '' } },
      remote: { options: ['--to', portal.url], env: { DEPLOY_TOKEN: token } },
    };

    while (written < posts) await writePost();
    const first = await secondsToRelease(ways.remote);
    const { seconds } = await alternate(ways, async (way) => {
      await writePost();
      return { seconds: await secondsToRelease(way) };
    });
    const home = await weighPage(`${portal.url}/?lang=bg`);

    return [
      figureRow(`Releasing one more post beside ${posts}, each with a photo`, seconds.local, { unit: 's', atMost: 60 }),
      figureRow('… with `--to`', seconds.remote, { unit: 's', atMost: 60 }),
      figureRow(`… the first release of all ${posts}, with \`--to\`, one run`, first, { unit: 's' }),
      figureRow("… home's HTML in Bulgarian", home.html / 1000, { unit: 'KB', atMost: budgets.html / 1000 }),
      figureRow("… home's JavaScript", home.script / 1000, { unit: 'KB', atMost: budgets.script / 1000 }),
    ];
  } finally {
    await portal.stop();
    checkout.remove();
  }
}
