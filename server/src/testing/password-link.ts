import { outcome, type Visitor } from './visitor.ts';

export const chosenPassword = 'Another_horse_2';

/** Does what the page behind an invitation's or a founder's link does, and gives the outcome. */
export async function choosePassword(visitor: Visitor, link: string): Promise<string> {
  const { email, code } = Object.fromEntries(new URL(link, 'http://site').searchParams);
  const passwords = { newPassword: chosenPassword, confirmPassword: chosenPassword };
  const recaptchaToken = await visitor.botToken('reset_password');
  return outcome(await visitor.post('/auth/reset-password', { email, code, ...passwords, recaptchaToken }));
}
