import { mailReport } from '@brace/contract';
import { once } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Routes } from '../../platform/feature.ts';
import { idParams as params, successResponse as response, success } from '../../platform/http/common-schemas.ts';
import { idempotencyHeaders as headers } from '../../platform/records/idempotency.ts';
import { mailboxFailure } from '../replies/mailbox-state.ts';
import { discardMail, reportStuckMail, retryAllMail, retryMail } from './stuck-mail.ts';

const schemas = {
  report: {
    summary: 'Say whether mail is configured, which is stuck, and whether the mailbox fails',
    description: 'It lists the oldest 20 stuck mails, without their bodies.',
    response: { 200: mailReport },
  },
  retry: { summary: 'Try a stuck mail again now', params, headers, response },
  retryAll: { summary: 'Try all stuck mail again now', headers, response },
  discard: { summary: 'Give up on a stuck mail', params, headers, response },
};

export const staffMailRoutes: Routes = async (app, dependencies) => {
  const { settings, database, features } = dependencies;
  const write = writer(dependencies);

  app.get('/api/staff/mail', { schema: schemas.report }, async () => ({
    isConfigured: Boolean(settings.smtpUrl),
    ...(await reportStuckMail(database)),
    mailboxFailure: await mailboxFailure(database, settings.imap),
  }));

  app.post('/api/staff/mail/retry', { schema: schemas.retryAll }, async (request) => {
    await write(once(request), retryAllMail);
    return success;
  });

  app.post('/api/staff/mail/:id/retry', { schema: schemas.retry }, async (request) => {
    await write(once(request), (transaction, act) => retryMail(transaction, request.params.id, act));
    return success;
  });

  app.delete('/api/staff/mail/:id', { schema: schemas.discard }, async (request) => {
    await write(once(request), (transaction, act) => discardMail(transaction, features, request.params.id, act));
    return success;
  });
};
