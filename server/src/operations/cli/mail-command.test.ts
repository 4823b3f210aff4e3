import { describe, expect, it } from 'vitest';
import { describeError } from '../../platform/faults/describe-error.ts';
import { loadSettings } from '../../platform/settings/settings.ts';
import { createTestFolder } from '../../testing/test-database.ts';
import { TestMailServer } from '../../testing/test-mail-server.ts';
import { sendTestMail } from './mail-command.ts';

async function mailTest(variables: NodeJS.ProcessEnv, address = 'ana@example.com') {
  return sendTestMail(await loadSettings(variables, await createTestFolder()), address);
}

describe('portal mail test', () => {
  it("reports the mail server's answer", async () => {
    const mailServer = await TestMailServer.start();

    expect(await mailTest({ SMTP_URL: mailServer.url })).toMatch(/accepted the mail to ana@example.com: 250/);
    expect(mailServer.mailsTo('ana@example.com')).toHaveLength(1);
  });

  it('names the file when there is no mail server', async () => {
    expect(await mailTest({})).toMatch(/SMTP_URL is not set.*\.eml$/);
  });

  it('fails with the cause when the mail server is down', async () => {
    const mailServer = await TestMailServer.start();
    await mailServer.goDown();

    expect(await mailTest({ SMTP_URL: mailServer.url }).catch(describeError)).toMatch(/SMTP_URL: .*ECONNREFUSED/);
  });

  it('refuses what is not an address', async () => {
    await expect(mailTest({}, 'ana')).rejects.toThrow('"ana" is not an e-mail address');
  });
});
