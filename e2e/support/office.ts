import { expect } from '@playwright/test';

export const officeTab = (page, name) => page.getByRole('navigation', { name: 'Office' }).getByRole('link', { name });
export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** Presses the dialog's button, and waits until the change has been made. */
export async function confirm(page, name) {
  await button(page.getByRole('dialog'), name).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** Presses a button that asks first, and confirms. */
export async function pressAndConfirm(page, name) {
  await button(page, name).click();
  await confirm(page, name);
}

export async function choosePassword(page, link, password) {
  await page.goto(link);
  await page.getByLabel('New password', { exact: true }).fill(password);
  await page.getByLabel('Confirm password').fill(password);
  await page.getByRole('main').locator('[type=submit]').click();
  await expect(page).toHaveURL(/\/login$/);
}

export const resetLinkIn = (text) => /http\S+\/reset-password\?\S+/.exec(text)[0];

/** Keeps a page behind the server until it next sends something. A hidden tab does not look for changes. */
export function stopLookingForChanges(page) {
  return page.evaluate(() => void Object.defineProperty(document, 'visibilityState', { value: 'hidden' }));
}
