import { randomUUID } from 'node:crypto';
import { expect } from '@playwright/test';
import { botToken } from './bot-tokens.ts';

export const demoClient = { firstName: 'Demo', email: 'client@example.com', password: 'Demo-client-1!' };
export const demoFounder = { email: 'founder@example.com', password: 'Demo-founder-1!' };

export function newAccount(changes = {}) {
  const username = `client-${randomUUID().slice(0, 8)}`;
  return {
    firstName: 'Test',
    lastName: 'Client',
    username,
    email: `${username}@example.com`,
    password: 'Correct-horse-1!',
    ...changes,
  };
}

async function postWithBotCheck(page, action, data) {
  const recaptchaToken = await botToken(page.request, action);
  await expect(await page.request.post(`/auth/${action}`, { data: { ...data, recaptchaToken } })).toBeOK();
}

export async function registerByApi(page, changes = {}) {
  const account = newAccount(changes);
  await postWithBotCheck(page, 'register', account);
  return account;
}

export async function logInByApi(page, { email, password }) {
  await postWithBotCheck(page, 'login', { email, password });
}

export async function signInAsNewClient(page, changes = {}) {
  const account = await registerByApi(page, changes);
  await logInByApi(page, account);
  return account;
}

export async function orderByApi(page, changes = {}) {
  const data = { category: 'web-dev', tier: 'basic', title: 'Bakery site', description: '', amount: 2500, ...changes };
  const response = await page.request.post('/orders', { data });
  await expect(response).toBeOK();
  return (await response.json()).data.orderNumber;
}
