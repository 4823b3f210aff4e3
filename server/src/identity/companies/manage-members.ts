import type { CompanyRole, Right } from '@brace/contract';
import { rights, roleHas } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { Feature } from '../../platform/feature.ts';
import { personalDataOf } from '../../platform/feature.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { dropUnsentAbout } from '../../platform/mail/mail-topics.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { forgetAttemptsOf } from '../../platform/records/idempotency.ts';
import { foundCompany, membersOf } from '../accounts/membership.ts';
import { mailAccount, rightTopic } from '../notices/mail-account.ts';
import { nameOfCompany } from './company-details.ts';
import { peopleMail } from './company-mails.ts';
import { voidInvitations } from './open-invitations.ts';

// Lock the company before any of these.

export async function findMember(database: Database, companyId: string, id: string): Promise<Account> {
  const member = (await membersOf(database, companyId)).find((each) => each.id === id);
  if (!member) throw new ApiError(404, 'notFound', 'There is no such member.');
  return member;
}

/** The owner who takes over from this member. A company always has one, so without one this refuses. */
export async function successorOf(database: Database, member: Account): Promise<Account> {
  const members = await membersOf(database, member.companyId);
  const owners = members.filter(({ id, companyRole }) => companyRole === 'owner' && id !== member.id);
  const isActiveOwner = members.some(
    ({ id, companyRole, disabledAt }) => id === member.id && companyRole === 'owner' && !disabledAt,
  );
  // One who can log in never hands over to one who cannot.
  const successor = owners.find(({ disabledAt }) => !disabledAt) ?? (isActiveOwner ? undefined : owners[0]);
  if (!successor) throw new ApiError(409, 'lastOwner', 'A company needs an owner. Make somebody else one first.');
  return successor;
}

export async function changeRole(
  transaction: Database,
  features: Feature[],
  member: Account,
  companyRole: CompanyRole,
  act: Act,
) {
  if (companyRole === member.companyRole) return;

  const lost = rights.filter((right) => roleHas(member.companyRole, right) && !roleHas(companyRole, right));
  if (lost.length > 0) await giveUpRights(transaction, features, member, lost);
  await transaction.updateTable('users').set({ companyRole }).where('id', '=', member.id).execute();
  await tell(transaction, 'roleChanged', { ...member, companyRole }, act);
}

export async function removeMember(
  transaction: Database,
  features: Feature[],
  member: Account,
  act: Act,
): Promise<void> {
  await leaveCompany(transaction, features, member, act.now);
  await tell(transaction, 'removed', member, act);
}

/** Leaves them an empty company, and gives the account as it is then. What they wrote stays, under their name. */
export async function leaveCompany(
  transaction: Database,
  features: Feature[],
  member: Account,
  now: Date,
): Promise<Account> {
  await giveUpRights(transaction, features, member, rights);
  // Their stored answers repeat the company's records.
  await forgetAttemptsOf(transaction, member.id);
  return { ...member, ...(await foundCompany(transaction, member.id, now)) };
}

async function giveUpRights(transaction: Database, features: Feature[], member: Account, lost: readonly Right[]) {
  const successor = await successorOf(transaction, member);

  // The features' records pass on together, so that the office and its audit trail agree on whose they are.
  if (lost.includes('projects')) {
    for (const data of personalDataOf(features))
      await data.handOver?.(transaction, { from: member.id, to: successor.id });
  }
  if (lost.includes('owner')) await voidInvitations(transaction, { inviterId: member.id });
  for (const right of lost) await dropUnsentAbout(transaction, rightTopic(right), member.id);
}

async function tell(transaction: Database, event: 'roleChanged' | 'removed', member: Account, act: Act): Promise<void> {
  if (member.id === act.actor?.id) return;
  const news = { event, member, company: await nameOfCompany(transaction, member.companyId) };
  await mailAccount(transaction, peopleMail(member, news, act), { account: member, now: act.now });
}
