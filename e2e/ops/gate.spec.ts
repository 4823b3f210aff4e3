import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { deployApi } from '../support/api-client.ts';
import { expect, test } from '../support/release-fixtures.ts';

const about = 'mf-marketing/src/about/about-page.tsx';
const history = 'mf-orders/src/history/history-page.tsx';
const progress = 'mf-orders/src/progress/project.tsx';
const declaration = 'mf-orders/src/remote.ts';
const runtime = 'shared-ui/src/runtime/index.ts';

const atTop = (file, code) => [file, 'export default', `${code}\nexport default`];
const inRender = (file, code) => [file, 'const { t } = useTranslation();', `const { t } = useTranslation();\n${code}`];

// A release takes seconds, so faults that one stage of the gate reports together share one.
const refusals = [
  [
    "needs a runtime export that the live shell lacks, a later API level and another remote's route",
    'mf-orders',
    [
      [runtime, 'export { useAuth }', 'export const future = () => {};\nexport { useAuth }'],
      atTop(history, "import { future } from '@brace/shared-ui/runtime';\nfuture();"),
      [declaration, 'apiLevel: ', 'apiLevel: 99'],
      [declaration, "path: '/dashboard/new-order'", "path: '/login'"],
    ],
    ['mf-orders needs future from @brace/shared-ui/runtime', 'mf-orders needs API level 99', 'both claim /login'],
  ],
  [
    'drops an export that a live remote needs',
    'shell',
    [[runtime, ', useSearchParams', '']],
    ['needs useSearchParams from @brace/shared-ui/runtime'],
  ],
  [
    "imports react-dom/client, react-router and the shell's own module, and hides which runtime exports it needs",
    'mf-orders',
    [
      atTop(history, "import { createRoot } from 'react-dom/client';\nconsole.log(createRoot);"),
      atTop(history, "import { useParams } from 'react-router';\nconsole.log(useParams);"),
      atTop(history, "import { startI18n } from '@brace/shared-ui/host';\nconsole.log(startI18n);"),
      atTop(history, "import * as everything from '@brace/shared-ui/runtime';\nconsole.log(everything);"),
    ],
    [
      'imports react-dom/client, of which the shell holds the one copy',
      'imports react-router, of which the shell holds the one copy',
      'imports @brace/shared-ui/host, of which the shell holds the one copy',
      'uses @brace/shared-ui/runtime as a whole',
    ],
  ],
  [
    'lacks a translation',
    'mf-orders',
    [['mf-orders/src/locales/bg.json', '"allStatuses"', '"allStates"']],
    ['bg.json of mf-orders is incomplete: history.allStatuses is missing'],
  ],
  [
    'cannot be prerendered',
    'mf-marketing',
    [inRender(about, 'console.log(window.innerWidth);')],
    ['/about (en) could not be rendered: ReferenceError: window is not defined'],
  ],
  [
    'has a signed-in page that throws when it is evaluated',
    'mf-orders',
    [atTop(history, "if (location.host) throw new Error('early fault');")],
    [/\/dashboard\/orders fails in Chromium.*early fault/],
  ],
  [
    'has a signed-in page that throws when it is rendered',
    'mf-orders',
    [inRender(history, "if (t) throw new Error('render fault');")],
    [/\/dashboard\/orders fails in Chromium.*render fault/],
  ],
  [
    'crashes on a real order',
    'mf-orders',
    [
      [
        progress,
        'const isJustPlaced',
        "if (order.status === 'completed') throw new Error('order fault');\nconst isJustPlaced",
      ],
    ],
    [/\/dashboard\/progress\?order=ORD-1011 fails in Chromium for the demo's client.*order fault/],
  ],
  [
    "makes a founder's call on a client's page",
    'mf-orders',
    [['mf-orders/src/progress/use-order.ts', "poll('/orders/:id'", "poll('/api/staff/orders/:id'"]],
    [/fails in Chromium for the demo's client: GET \/api\/staff\/orders\/ORD-\d+ answered 403/],
  ],
  [
    "crashes on a founder's view of a real request",
    'mf-office',
    [['mf-office/src/support/thread.tsx', '{thread.subject}', '{thread.subject.missing.length}']],
    [/\/office\/support\?request=[\w-]+ fails in Chromium for the demo's founder.*length/],
  ],
];

test('the gate refuses, names the cause and leaves the live site untouched', async ({ portal, request, founder }) => {
  const deploy = await deployApi(portal, 'mf-orders');
  const liveSite = async () => [await deploy.overview(), await (await request.get('/about')).text()];
  const before = await liveSite();

  async function expectRefusal(name, causes, env = {}) {
    const { code, output } = await founder.tryPortal(`release ${name}`, env);
    for (const cause of causes) expect.soft(output).toMatch(cause);
    expect([code, await liveSite()]).toEqual([1, before]);
  }

  for (const [fault, name, edits, causes] of refusals) {
    await test.step(`when ${name} ${fault}`, async () => {
      for (const edit of edits) founder.edit(...edit);
      await expectRefusal(name, causes);
      founder.undoEdits();
    });
  }

  await test.step('when mf-marketing throws in the browser only', async () => {
    const lateFault = "if (typeof window === 'object') setTimeout(() => { throw new Error('late fault'); });";
    founder.edit(...inRender(about, lateFault));
    await expectRefusal('mf-marketing', ['/about fails in Chromium: late fault']);
  });

  await test.step('when there is no Chromium to find that out', async () => {
    const CHROMIUM_PATH = join(founder.dir, 'no-such-browser');
    await expectRefusal('mf-marketing', ['pass --skip-browser-check'], { CHROMIUM_PATH });
  });

  await test.step('when a file does not match its hash', async () => {
    const artifact = join(founder.dir, 'dist/packages/mf-auth');
    const [file] = readdirSync(join(artifact, 'web'));
    appendFileSync(join(artifact, 'web', file), '/* damage */');
    await expectRefusal('mf-auth', [`${file} of mf-auth does not match its hash`]);
  });
});
