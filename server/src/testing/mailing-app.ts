import { onTestFinished } from 'vitest';
import { chooseTransport } from '../platform/mail/choose-transport.ts';
import { createTestApp, type TestAppOptions } from './test-app.ts';
import { TestMailServer } from './test-mail-server.ts';

/** A test app whose sender runs, and the mail server that it sends to. */
export async function createMailingApp(options: TestAppOptions & { mailServer?: TestMailServer } = {}) {
  const mailServer = options.mailServer ?? (await TestMailServer.start());
  const site = await createTestApp({ ...options, variables: { SMTP_URL: mailServer.url, ...options.variables } });
  const { mailSender } = site;

  mailSender.start({ transport: chooseTransport(site.settings), files: site.files, log: site.app.log });
  onTestFinished(() => mailSender.stop(0));
  await mailSender.settled();

  return {
    ...site,
    mailServer,

    /** Tries whatever is due, without waiting for the next poll. */
    async sendDueMail(): Promise<void> {
      mailSender.wake();
      await mailSender.settled();
    },
  };
}
