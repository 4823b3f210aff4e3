import { addressInLanguage, type ClientInvitation } from '@brace/contract';
import { lockClient } from '../../identity/accounts/lock-client.ts';
import { createPasswordlessAccount } from '../../identity/accounts/passwordless-account.ts';
import { mailAccount } from '../../identity/notices/mail-account.ts';
import { issuePasswordLink } from '../../identity/password-reset/password-link.ts';
import { voidReset } from '../../identity/password-reset/reset-records.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { dayMs, instantAfter } from '../../platform/time/clock.ts';
import { auditClient } from './client-audit.ts';
import { clientStatus } from './client-queries.ts';
import { wordsIn } from './words.ts';

const days = 7;

export async function inviteClient(transaction: Database, invitation: ClientInvitation, act: Act) {
  const details = { ...invitation, role: 'client', unconfirmedSince: act.now.toISOString() } as const;
  const client = await createPasswordlessAccount(transaction, details, act.now);
  await mailPasswordLink(transaction, client, 'invitation', act);
  await auditClient(transaction, client, { action: 'clientInvited' }, act);
  return { id: client.id };
}

export async function inviteAgain(transaction: Database, id: string, act: Act): Promise<void> {
  const client = await lockClient(transaction, id);
  if (clientStatus(client) !== 'invited') {
    throw new ApiError(409, 'notInvited', 'This client has chosen a password already, or is disabled.');
  }

  await voidReset(transaction, client.email);
  await mailPasswordLink(transaction, client, 'invitation', act);
  await auditClient(transaction, client, { action: 'clientInvited' }, act);
}

export async function mailPasswordLink(
  transaction: Database,
  client: Account,
  occasion: 'invitation' | 'correctedAddress',
  act: Act,
): Promise<void> {
  const { email, language } = client;
  const t = wordsIn(language);
  const agency = act.site.name;
  const lifetimeMs = days * dayMs;
  const path = await issuePasswordLink(transaction, client, { ...act, lifetimeMs });

  const body = {
    language,
    heading: t(`${occasion}.heading`),
    paragraphs: [t(`${occasion}.text`, { agency }), t('invitation.validity', { days }), t('invitation.notYou')],
    button: { label: t('invitation.choosePassword'), path: addressInLanguage(path, language) },
  };
  const subject = t(`${occasion}.subject`, { agency });
  const mail = { to: email, subject, body, expiresAt: instantAfter(act.now, lifetimeMs) };
  await mailAccount(transaction, mail, { account: client, isByAgency: true, now: act.now });
}
