import type { Database } from '../platform/database/open-database.ts';
import type { Mail } from '../platform/mail/mail.ts';

/** Empties the outbox of a test app whose sender does not run, and gives what was in it. */
export async function takeQueuedMail({ database }: { database: Database }): Promise<Mail[]> {
  const rows = await database.deleteFrom('outbox').returningAll().execute();
  return rows.map(({ recipient, subject, expiresAt, content }) => ({
    to: recipient,
    subject,
    ...(expiresAt && { expiresAt }),
    ...JSON.parse(content ?? '{}'),
  }));
}

/** The link of the first of these mails that leads to the page. */
export function linkTo(page: string, mails: Mail[]): string | undefined {
  return mails.map(({ body }) => body.button?.path).find((path) => path?.startsWith(page));
}

export const sampleMail: Mail = {
  to: 'ana@example.com',
  subject: 'Your code',
  body: { language: 'en', heading: 'Your code', paragraphs: ['It is 012345.'] },
};
