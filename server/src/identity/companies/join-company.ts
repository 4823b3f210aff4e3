import type { InvitationPreview } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import type { Feature } from '../../platform/feature.ts';
import { personalDataOf } from '../../platform/feature.ts';
import { ApiError, fieldRefusal } from '../../platform/http/api-error.ts';
import type { Account, Membership } from '../../platform/records/account.ts';
import type { Act } from '../../platform/records/act.ts';
import { hashToken } from '../../platform/text/secret-token.ts';
import { findHolder, holderId } from '../accounts/address-holders.ts';
import { hasColleagues, holdCompany } from '../accounts/membership.ts';
import { createLinkedClient } from '../accounts/passwordless-account.ts';
import { mailCompany } from '../notices/mail-account.ts';
import { eraseCompany, nameOfCompany } from './company-details.ts';
import { peopleMail } from './company-mails.ts';
import { staffHasNoColleagues } from './invite-member.ts';
import { openInvitations, voidInvitations } from './open-invitations.ts';

type Invitation = Awaited<ReturnType<typeof invitationFor>>;

export function invitationFor(database: Database, token: string, now: Date) {
  return openInvitations(database, now)
    .selectAll()
    .where('tokenHash', '=', hashToken(token))
    .executeTakeFirstOrThrow(() => fieldRefusal('token', 'invalidToken'));
}

export async function previewInvitation(database: Database, token: string, now: Date): Promise<InvitationPreview> {
  const { companyId, email, role } = await invitationFor(database, token, now);
  const companyName = await nameOfCompany(database, companyId);
  // In the account's own spelling, so that the page can tell whether its holder is the one who is logged in.
  const holder = await findHolder(database, email);
  return { companyName, email: holder?.email ?? email, role, hasAccount: holder !== undefined };
}

/** Read again under the company's lock, since it may be withdrawn or used at this moment. */
async function lockInvitation(transaction: Database, token: string, now: Date): Promise<Invitation> {
  await holdCompany(transaction, (await invitationFor(transaction, token, now)).companyId);
  return invitationFor(transaction, token, now);
}

export function logInFirst(): ApiError {
  return new ApiError(409, 'logInFirst', 'The invited address has an account. Log in to it, and open the link again.');
}

/** The link alone never moves an account: its holder has logged in too. */
export async function joinWithAccount(transaction: Database, features: Feature[], token: string, act: Act<Account>) {
  const { actor } = act;
  const invitation = await lockInvitation(transaction, token, act.now);
  if ((await holderId(transaction, invitation.email)) !== actor.id) throw logInFirst();
  if (actor.role === 'staff') throw staffHasNoColleagues();

  if (await hasColleagues(transaction, actor)) throw companyInUse('other members');
  for (const data of personalDataOf(features)) {
    if (await data.hasRecords?.(transaction, actor.companyId))
      throw companyInUse('orders, requests, meetings, offers or invoices');
  }
  await admitMember(transaction, actor, invitation, act);
}

function companyInUse(cause: string): ApiError {
  return new ApiError(409, 'companyInUse', `This account cannot join another company, since its own has ${cause}.`);
}

export async function joinAsNewcomer(
  transaction: Database,
  token: string,
  person: Pick<Account, 'firstName' | 'lastName' | 'language'> & { passwordHash: string },
  act: Act,
): Promise<void> {
  const invitation = await lockInvitation(transaction, token, act.now);
  const account = await createLinkedClient(transaction, { ...person, email: invitation.email }, act.now);
  await admitMember(transaction, account, invitation, act);
}

/** Moves the account out of its own empty company. The link came by mail, so it confirms the address too. */
export async function moveInto(
  transaction: Database,
  account: Account,
  membership: Membership,
  now: Date,
): Promise<Account> {
  const changes = { ...membership, unconfirmedSince: null };
  await transaction.updateTable('users').set(changes).where('id', '=', account.id).execute();
  await eraseCompany(transaction, account.companyId, { keepsName: false, now });
  return { ...account, ...changes };
}

async function admitMember(transaction: Database, account: Account, invitation: Invitation, act: Act): Promise<void> {
  const { id, companyId, role: companyRole } = invitation;
  const company = await nameOfCompany(transaction, companyId);
  await voidInvitations(transaction, { id });
  const member = await moveInto(transaction, account, { companyId, companyRole }, act.now);

  const owners = { companyId, right: 'owner', exceptId: member.id, recordId: member.id, now: act.now } as const;
  await mailCompany(transaction, owners, (owner) => peopleMail(owner, { event: 'joined', member, company }, act));
}
