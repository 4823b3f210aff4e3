import { describe, expect, it, vi } from 'vitest';
import { Outage } from '../../platform/faults/outage.ts';
import { replyTo } from '../../testing/mail-programs.ts';
import { filesOnDisk } from '../../testing/support-forms.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { ana, asked } from './testing/mail-desk.ts';

describe('each mail makes one message', () => {
  const attachments = [{ filename: 'log.txt', content: 'A log' }];

  it('when it is fetched twice, also without a Message-ID', async () => {
    const { mails, deliver, replies } = await asked();
    const bare = (text) => Buffer.from(`From: ${ana}\r\nIn-Reply-To: ${mails[ana].messageId}\r\n\r\n${text}`);

    for (const mail of [await replyTo(mails[ana], 'Yes'), await replyTo(mails[ana], 'Yes'), bare('One'), bare('Two')]) {
      await deliver(mail);
      await deliver(mail);
    }

    expect(await replies()).toEqual(['Yes', 'Yes', 'One', 'Two']);
  });

  it('when two instances fetch it at once', async () => {
    const { site, mails, deliver, replies, takeSent } = await asked();
    const variables = { IMAP_URL: 'imaps://hello:password@mail.invalid', DATA_DIR: site.settings.dataDir };
    const second = await createTestApp({ database: site.database, variables });
    const mail = await replyTo(mails[ana], 'Once', { attachments });

    await Promise.all([deliver(mail), deliver(mail, second)]);

    expect([await replies(), (await takeSent()).length, (await filesOnDisk(site)).length]).toEqual([['Once'], 1, 1]);
  });

  it('when the first try fails half-way', async () => {
    const { site, mails, deliver, replies, held } = await asked();
    const mail = await replyTo(mails[ana], 'Once', { attachments });
    vi.spyOn(site.files, 'write').mockRejectedValueOnce(new Outage('storage', 'away'));

    await expect(deliver(mail)).rejects.toThrow('away');
    await deliver(mail);

    expect([await replies(), await held()]).toEqual([['Once'], []]);
  });
});
