import PostalMime, { type Email } from 'postal-mime';
import { onTestFinished } from 'vitest';
import { composeMessage } from '../../../platform/mail/compose-message.ts';
import type { OutgoingMail } from '../../../platform/mail/mail.ts';
import { composeMail } from '../../../testing/mail-programs.ts';
import { anasRequest } from '../../../testing/support-forms.ts';
import type { TestAppOptions } from '../../../testing/test-app.ts';
import { createTestCompany } from '../../../testing/test-company.ts';
import { sortMail } from '../sort-mail.ts';

export const [ana, tom, max] = ['ana@example.com', 'tom@example.com', 'max@agency.test'];

/**
 * Ana's company, with replies switched on. Mail is handed straight to the reader, and the tests in `e2e/ops` add a
 * real mail server in between.
 */
export async function createMailDesk({ variables, siteConfig }: TestAppOptions = {}) {
  const world = await createTestCompany({
    variables: { IMAP_URL: 'imaps://hello:password@mail.invalid', ...variables },
    siteConfig: { notifyEmails: [max], ...siteConfig },
  });
  const { site, owner, office } = world;

  const sent: Email[] = [];
  async function send(mail: OutgoingMail): Promise<string> {
    sent.push(await PostalMime.parse(await composeMail(composeMessage(mail, site.settings))));
    return 'accepted';
  }
  site.mailSender.start({ transport: { send }, files: site.files, log: site.app.log });
  onTestFinished(() => site.mailSender.stop(0));

  /** What has gone out since the last call. */
  async function takeSent(): Promise<Email[]> {
    await site.mailSender.settled();
    site.mailSender.wake();
    await site.mailSender.settled();
    return sent.splice(0);
  }

  /** The same by address, for when each has had one mail. */
  async function takeSentTo(): Promise<Record<string, Email>> {
    return Object.fromEntries((await takeSent()).map((mail) => [mail.to?.[0]?.address, mail]));
  }

  async function deliver(mail: Buffer | Promise<Buffer>, reader = site): Promise<void> {
    const source = await mail;
    const headers = source.subarray(0, source.indexOf('\r\n\r\n') + 4);
    const mailbox = { download: async (_uid: number, maxLength: number) => source.subarray(0, maxLength) };
    await sortMail({ dependencies: reader, mailbox, log: site.app.log }, { uid: 1, size: source.length, headers });
  }

  return {
    ...world,
    takeSent,
    takeSentTo,
    deliver,

    /** Opens a support request of Ana's, and gives it with its first mails. */
    async ask(changes: object = {}) {
      const { id } = (await owner.post('/api/support-requests', { ...anasRequest, ...changes })).json();
      const thread = async () => (await owner.get(`/api/support-requests/${id}`)).json();
      return {
        id,
        mails: await takeSentTo(),
        thread,
        /** The texts after the first. */
        replies: async () => (await thread()).messages.slice(1).map(({ message }: { message: string }) => message),
      };
    },

    /** In full, in no order. */
    async held() {
      const notices: { id: string }[] = await office.read('held-mail');
      return Promise.all(notices.map(({ id }) => office.read(`held-mail/${id}`)));
    },
  };
}

/** The desk with a request of Ana's. */
export async function asked() {
  const desk = await createMailDesk();
  const request = await desk.ask();
  const reasons = async () => (await desk.held()).map(({ reason }) => reason);

  /** A founder answers in the office, so that Ana and Tom each have a mail to reply to. */
  async function answer() {
    await desk.office.post(`support-requests/${request.id}/messages`, { message: 'Done.' });
    return desk.takeSentTo();
  }
  return { ...desk, ...request, reasons, answer };
}
