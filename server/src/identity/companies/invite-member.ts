import { randomUUID } from 'node:crypto';
import type { Language, NewInvitation } from '@brace/contract';
import { addressInLanguage, maxPeople } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { ApiError, fieldRefusal, pageNotLive } from '../../platform/http/api-error.ts';
import { queueMailAbout } from '../../platform/mail/mail-topics.ts';
import { countMail, countMailTo } from '../../platform/mail/recipient-cap.ts';
import type { Account } from '../../platform/records/account.ts';
import { fullName } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { addressKey } from '../../platform/text/address-key.ts';
import { hashToken, newToken } from '../../platform/text/secret-token.ts';
import { dayMs, instantAfter } from '../../platform/time/clock.ts';
import { wordsIn } from '../../platform/words/words.ts';
import { findAccountByEmail } from '../accounts/accounts.ts';
import { membersOf } from '../accounts/membership.ts';
import { firstOwner, nameOfCompany } from './company-details.ts';
import { roleFact } from './company-mails.ts';
import { openInvitations, voidInvitations } from './open-invitations.ts';

const joinPath = '/join';
const days = 7;

// The mail repeats a name that a client has typed, to an address of their choice.
const caps = { ofCompany: { kind: 'invitationsOfCompany', perDay: 60 }, toAddress: { kind: 'invitation', perDay: 5 } };

export async function refuseWithoutJoinPage({ database, hasLivePage }: Dependencies): Promise<void> {
  if (!(await hasLivePage(database, joinPath))) throw pageNotLive(joinPath, 'mf-auth');
}

/** By an owner or a founder, with the company locked. */
export async function inviteMember(transaction: Database, companyId: string, wish: NewInvitation, act: Act<Account>) {
  const { email, role } = wish;
  const emailKey = addressKey(email);
  const language = await languageFor(transaction, companyId, wish);
  await voidInvitations(transaction, { companyId, emailKey });
  await refuseUnfitInvitation(transaction, companyId, email, act);

  const [id, token] = [randomUUID(), newToken()];
  const expiresAt = instantAfter(act.now, days * dayMs);
  const invitation = { id, companyId, email, emailKey, role, language, expiresAt };
  await transaction
    .insertInto('companyInvitations')
    .values({ ...invitation, tokenHash: hashToken(token), inviterId: act.actor.id })
    .execute();

  const t = wordsIn(language);
  const names = {
    agency: act.site.name,
    name: fullName(act.actor),
    company: await nameOfCompany(transaction, companyId),
  };
  const body = {
    language,
    heading: t('company.invited.heading'),
    paragraphs: [t('company.invited.text', names), t('company.invited.validity', { days })],
    facts: [roleFact(language, role)],
    button: { label: t('company.invited.open'), path: addressInLanguage(`${joinPath}?token=${token}`, language) },
  };
  const mail = { to: email, subject: `${act.site.name}: ${body.heading}`, body, expiresAt };
  await queueMailAbout(transaction, mail, { about: [id, act.actor.id], now: act.now });
  return { id };
}

/** That of the address's account, else the one asked for, else that of the invitation to replace, else the owner's. */
async function languageFor(
  database: Database,
  companyId: string,
  { email, language }: NewInvitation,
): Promise<Language> {
  const earlier = await database
    .selectFrom('companyInvitations')
    .select('language')
    .where((where) => where.and({ companyId, emailKey: addressKey(email) }))
    .executeTakeFirst();
  const account = await findAccountByEmail(database, email);
  return account?.language ?? language ?? earlier?.language ?? (await firstOwner(database, companyId)).language;
}

async function refuseUnfitInvitation(
  transaction: Database,
  companyId: string,
  email: string,
  { actor, now }: Act<Account>,
) {
  const members = await membersOf(transaction, companyId);
  const isByFounder = actor.role === 'staff';

  if (members.some(({ role }) => role === 'staff')) throw staffHasNoColleagues();
  // So whoever has taken somebody else's address stays a company of one, which a reset gives back.
  const vouching = members.filter(({ id, companyRole }) => (isByFounder ? companyRole === 'owner' : id === actor.id));
  if (vouching.every(({ unconfirmedSince }) => unconfirmedSince)) {
    throw new ApiError(403, 'emailUnconfirmed', 'Nobody can be invited until the owner has confirmed their address.');
  }

  if (members.some((member) => addressKey(member.email) === addressKey(email))) {
    throw fieldRefusal('email', 'alreadyMember', 409);
  }
  const invited = await openInvitations(transaction, now).select('id').where('companyId', '=', companyId).execute();
  if (members.length + invited.length >= maxPeople) {
    throw new ApiError(409, 'tooManyPeople', `A company can have at most ${maxPeople} members and open invitations.`);
  }

  if (!isByFounder) await refusePastCaps(transaction, companyId, email, now);
}

async function refusePastCaps(transaction: Database, companyId: string, email: string, now: Date): Promise<void> {
  const counts = [
    await countMail(transaction, caps.ofCompany, companyId, now),
    await countMailTo(transaction, caps.toAddress, email, now),
  ];
  const retryAt = counts.find(({ left }) => left < 0)?.resetsAt;
  if (retryAt)
    throw new ApiError(429, 'tooManyRequests', 'Too many invitations have gone out today.').with({ retryAt });
}

export function staffHasNoColleagues(): ApiError {
  return new ApiError(403, 'staffAccount', "A founder's account cannot share a company.");
}

export async function withdrawInvitation(transaction: Database, companyId: string, id: string): Promise<void> {
  const withdrawn = await voidInvitations(transaction, { companyId, id });
  if (withdrawn === 0) throw new ApiError(404, 'notFound', 'There is no such open invitation.');
}
