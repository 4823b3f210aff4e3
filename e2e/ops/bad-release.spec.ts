import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from '../support/accessibility.ts';
import { demoClient, demoFounder, logInByApi } from '../support/accounts.ts';
import { deployApi } from '../support/api-client.ts';
import { builtVersions } from '../support/checkout.ts';
import { mailTo, writtenMail } from '../support/mail.ts';
import { button, region } from '../support/office.ts';
import { startProgram } from '../support/processes.ts';
import { expect, headline, test } from '../support/release-fixtures.ts';
import { heading, main, open } from '../support/screens.ts';

test.use({ ownPortal: { args: ['--demo'] } });

const progressPage = 'mf-orders/src/progress/project.tsx';

test('a crash on a click gives the founders one mail with its line, and "Try again" loads the rollback', async ({
  page,
  secondPage: office,
  portal,
  founder,
  allowErrors,
}) => {
  allowErrors(/only on click/, /only when completed/);
  const crash = 'throw new Error("only on click");';
  founder.edit(
    progressPage,
    '<Board order',
    `<button type="button" onClick={() => {\n${crash}\n}}>Crash</button><Board order`,
  );
  founder.edit(
    progressPage,
    '  const isJustPlaced',
    'if (order.status === "completed") throw new Error("only when completed");\nconst isJustPlaced',
  );
  const line = readFileSync(join(founder.dir, progressPage), 'utf8').split('\n').indexOf(crash) + 1;
  await founder.portal('release mf-orders --skip-browser-check');

  await logInByApi(page, demoClient);
  await open(page, '/dashboard/progress?order=ORD-1002&secret=query');
  await button(page, 'Crash').dblclick();

  const mail = await mailTo(portal, 'hello@example.com', /mf-orders has failed/);
  for (const part of [`${progressPage}:${line}`, 'portal rollback mf-orders', 'only on click'])
    expect(mail.text).toContain(part);
  const version = builtVersions(founder.dir)['mf-orders'];
  expect(portal.output()).toContain(
    `"package":"mf-orders","version":"${version}","path":"/dashboard/progress","message":"Error: only on click`,
  );

  await open(page, '/dashboard/progress?order=ORD-1001');
  await expect(main(page)).toContainText('Something has gone wrong on our side.');
  await expect(main(page)).not.toContainText('connection');
  await expect.poll(async () => (await founder.portal('releases')).stdout).toMatch(/reports: 2.*project\.tsx/s);

  await logInByApi(office, demoFounder);
  await open(office, '/office');
  const row = region(office, 'Waiting for a founder').getByRole('listitem').filter({ hasText: 'mf-orders has failed' });
  await expect(row).toContainText(new RegExp(`Reports: 2.*${progressPage}:${line}.*portal rollback mf-orders`));
  await expectAccessible(office);
  await button(row, 'Dismiss').dblclick();
  await expect(row).toHaveCount(0);

  await founder.portal('rollback mf-orders');
  await button(page, 'Try again').click();
  await expect(heading(page)).toHaveText('Online shop');
  expect((await writtenMail(portal)).filter(({ subject }) => /has failed/.test(subject))).toHaveLength(1);
});

test("a checkout that lacks the partner's commit is not advised to release, and needs --force", async ({
  portal,
  request,
  founder,
}) => {
  founder.edit(...headline('Websites from the laptop, by people'));
  await founder.portal('release mf-marketing --skip-browser-check');
  await founder.portal('rollback mf-marketing');
  const laptop = await deployApi(portal, 'mf-marketing', '--demo');
  const packages = { 'mf-marketing': builtVersions(founder.dir)['mf-marketing'] };
  const { id } = await laptop.preview({ packages, commit: '0123456789ab', isListed: false, actor: 'Eva' });
  await laptop.switchTo(id, 'release', 'Eva');

  founder.undoEdits();
  founder.copyBuild();
  await founder.commit();
  try {
    const env = { DATA_DIR: founder.env.DATA_DIR, PORT: String(portal.port) };
    await portal.terminate();
    const server = await startProgram(founder.command('start'), { cwd: founder.dir, env, ready: /running at/ });
    await server.stop();
    await portal.start();
    expect(server.output()).toMatch(/released by Eva .* 0123456789ab, which this checkout does not contain/);
    expect(server.output()).not.toContain('portal release');

    const refusal = await founder.tryPortal('release mf-marketing --skip-browser-check');
    expect(refusal).toMatchObject({ code: 1, output: expect.stringMatching(/Refused: .*0123456789ab.*--force/) });
    expect(await (await request.get('/')).text()).toContain('Websites from the laptop');

    await founder.portal('release mf-marketing --skip-browser-check --force');
    expect(await (await request.get('/')).text()).toContain('Websites built by');
  } finally {
    // The worker's other tests share this checkout.
    rmSync(join(founder.dir, '.git'), { recursive: true });
  }
});
