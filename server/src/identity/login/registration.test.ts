import { languageKey } from '@brace/contract';
import { describe, expect, it } from 'vitest';
import { createTestApp } from '../../testing/test-app.ts';
import { ana } from '../../testing/visitor.ts';

describe('registering', () => {
  it('creates a client with an argon2id hash, and does not sign them in', async () => {
    const site = await createTestApp();

    const response = await site.visitor().register({ role: 'staff' });

    expect([response.statusCode, response.cookies]).toEqual([200, []]);
    expect(await site.rows('users')).toMatchObject([
      { role: 'client', passwordHash: expect.stringMatching(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/) },
    ]);
  });

  it.each(["O'Brien & Söhne", 'Иван', '<b>x</b>'])('keeps the name %s unchanged', async (firstName) => {
    const visitor = (await createTestApp()).visitor();

    await visitor.register({ firstName });
    await visitor.logIn();

    expect((await visitor.get('/auth/me')).json().firstName).toBe(firstName);
  });

  it.each([
    ['firstName', undefined, 'required'],
    ['firstName', '   ', 'required'],
    ['firstName', 'A\0na', 'invalidCharacters'],
    ['lastName', '\ud800', 'invalidCharacters'],
    ['lastName', 'x'.repeat(101), 'tooLong'],
    ['lastName', { nested: true }, 'invalid'],
    ['username', 'a b', 'invalidUsername'],
    ['email', 'ana@', 'invalidEmail'],
    ['password', 'Ab1!', 'passwordTooShort'],
    ['password', 'NoSpecial123', 'passwordTooWeak'],
    ['password', 'Ab1!'.repeat(33), 'passwordTooLong'],
    ['recaptchaToken', '', 'required'],
  ])('names a bad %s and stores nothing (%#)', async (field, value, problem) => {
    const site = await createTestApp();

    const response = await site.visitor().register({ [field]: value });

    expect(response.statusCode).toBe(400);
    expect(response.json()).toEqual({
      code: 'invalidInput',
      message: expect.stringContaining(field),
      fields: { [field]: problem },
    });
    expect([await site.rows('users'), await site.rows('spentChallenges')]).toEqual([[], []]);
  });

  it.each([
    ['email', 'Ana@Example.com', ' ana@example.COM '],
    ['email', 'Иван@example.com', 'иван@example.com'],
    ['username', 'Иван', 'иВАН'],
    ['username', 'Jos\u00e9', 'JOSE\u0301'],
    ['username', 'Straße', 'STRASSE'],
  ])('stores the %s %s as typed, and refuses %s as taken', async (field, first, second) => {
    const site = await createTestApp();
    await site.visitor().register({ [field]: first });

    const response = await site.visitor().register({ email: 'other@example.com', username: 'other', [field]: second });

    expect(response.statusCode).toBe(409);
    expect(response.json().code).toBe(`${field}Taken`);
    expect(response.json().fields).toEqual({ [field]: `${field}Taken` });
    expect(await site.rows('users')).toMatchObject([{ [field]: first }]);
  });

  it('makes one account of a double click', async () => {
    const site = await createTestApp();

    const responses = await Promise.all([site.visitor().register(), site.visitor().register()]);

    expect(responses.map(({ statusCode }) => statusCode).sort()).toEqual([200, 409]);
    expect(await site.rows('users')).toMatchObject([{ email: ana.email }]);
  });

  it.each([
    ['de-AT', 'bg', 'de'],
    [undefined, 'bg', 'bg'],
    ['fr', 'es', 'es'],
    [undefined, 'fr', 'en'],
  ])('with language %s and the cookie %s chooses %s', async (language, cookie, expected) => {
    const site = await createTestApp();
    const visitor = site.visitor();
    visitor.cookies[languageKey] = cookie;

    await visitor.register({ language });

    expect(await site.rows('users')).toMatchObject([{ language: expected }]);
  });
});
