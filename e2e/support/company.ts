import { expect } from '@playwright/test';
import { newAccount } from './accounts.ts';
import { recipientOf, waitForMail } from './mail.ts';

const link = /\/join\?token=([\w-]+)/;

/** Of the newest invitation to that address, other than the one with the token `replaced`. */
export async function invitationLink(portal, email, replaced = undefined) {
  const isInvitation = ({ text }) => link.test(text) && link.exec(text)[1] !== replaced;
  const mail = await waitForMail(portal, (each) => recipientOf(each) === email && isInvitation(each));
  const [path, token] = link.exec(mail.text);
  return { path, token };
}

/** `owner` is the page of a confirmed owner. */
export async function inviteByApi(owner, portal, email, role) {
  await expect(await owner.request.post('/api/company/invitations', { data: { email, role } })).toBeOK();
  return invitationLink(portal, email);
}

/** Gives the new member's account, which is not logged in. */
export async function addMemberByApi(owner, portal, role, changes = {}) {
  const account = newAccount(changes);
  const { email, firstName, lastName, password } = account;
  const { token } = await inviteByApi(owner, portal, email, role);
  const data = { token, firstName, lastName, password };
  await expect(await owner.request.post('/api/company/join', { data })).toBeOK();
  return account;
}

export async function fillJoining(page, { firstName, lastName, password }) {
  await page.getByLabel('First name').fill(firstName);
  await page.getByLabel('Last name').fill(lastName);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByLabel('Confirm password').fill(password);
  await page.getByRole('checkbox').check();
}
