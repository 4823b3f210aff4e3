import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { createTestApp } from '../../testing/test-app.ts';
import { anasEnquiry } from '../../testing/visitor.ts';

const key = { 'idempotency-key': 'first' };

async function counts(site) {
  return { enquiries: (await site.rows('enquiries')).length, mails: (await site.rows('outbox')).length };
}

describe('an enquiry', () => {
  it('is stored, without the network address of its sender', async () => {
    const site = await createTestApp();
    const extras = { phone: '+359 2 000 0000', company: 'Example Ltd', budget: '5k-15k', language: 'bg' };

    const response = await site.visitor('192.0.2.7').enquire(extras);

    expect(response.json()).toEqual({ success: true });
    expect(await site.rows('enquiries')).toEqual([
      {
        ...anasEnquiry,
        waitingSince: site.clock().toISOString(),
        ...extras,
        id: expect.any(String),
        searchText: expect.any(String),
        version: 1,
        status: 'open',
        createdAt: site.clock().toISOString(),
      },
    ]);
  });

  it('may leave out phone, company and budget, and may say firstname, lastname and type', async () => {
    const site = await createTestApp();
    const without = { firstName: undefined, lastName: undefined, serviceType: undefined, budget: '' };

    await site.visitor().enquire({ ...without, firstname: 'Bo', lastname: 'Berg', type: 'security' });

    expect(await site.rows('enquiries')).toMatchObject([
      { firstName: 'Bo', lastName: 'Berg', serviceType: 'security', phone: '', company: '', budget: null },
    ]);
  });

  it.each([
    ['firstName', undefined, 'required'],
    ['lastName', 'Example\r\nBcc: bo@example.com', 'invalidCharacters'],
    ['email', 'ana@example.com, bo@example.com', 'invalidEmail'],
    ['serviceType', 'catering', 'invalid'],
    ['message', ' ', 'required'],
    ['recaptchaToken', 'made up', 'invalid'],
  ])('is refused when %s is %j', async (field, value, problem) => {
    const site = await createTestApp();

    const response = await site.visitor().enquire({ [field]: value }, key);

    expect([response.statusCode, response.json().fields]).toEqual([400, { [field]: problem }]);
    expect(await counts(site)).toEqual({ enquiries: 0, mails: 0 });
  });

  it('is not stored when its mail cannot be, and can then be sent again', async () => {
    const site = await createTestApp();
    await sql`alter table outbox rename to away`.execute(site.database);
    expect((await site.visitor().enquire({}, key)).statusCode).toBe(500);
    await sql`alter table away rename to outbox`.execute(site.database);

    await site.visitor().enquire({}, key);

    expect(await counts(site)).toEqual({ enquiries: 1, mails: 2 });
  });

  it('is refused when it is the 31st in a minute from one address', async () => {
    const site = await createTestApp();
    for (let sent = 0; sent < 30; sent++) expect((await site.visitor().enquire()).statusCode).toBe(200);

    expect((await site.visitor().enquire()).statusCode).toBe(429);
    expect((await site.visitor('192.0.2.7').enquire()).statusCode).toBe(200);
  });
});

describe('an enquiry that is sent again with its Idempotency-Key', () => {
  it('counts once when each try has a new token, even if they arrive together', async () => {
    const site = await createTestApp();

    const responses = await Promise.all(
      ['en', 'en', 'de'].map((language) => site.visitor().enquire({ language }, key)),
    );

    expect(responses.map(({ statusCode }) => statusCode)).toEqual([200, 200, 200]);
    expect(await counts(site)).toEqual({ enquiries: 1, mails: 2 });
  });

  it('gets the first answer with the spent token, which opens nothing else', async () => {
    const site = await createTestApp();
    const visitor = site.visitor();
    const recaptchaToken = await visitor.botToken('enquiry');
    await visitor.enquire({ recaptchaToken }, key);

    const repeat = await visitor.enquire({ recaptchaToken }, key);
    const others = [
      await visitor.enquire({ recaptchaToken }),
      await visitor.enquire({ recaptchaToken }, { 'idempotency-key': 'second' }),
      await visitor.enquire({ recaptchaToken, message: 'Something else' }, key),
    ];

    expect(repeat.json()).toEqual({ success: true });
    expect(others.map((response) => response.json().code)).toEqual(Array(3).fill('botCheckFailed'));
    expect(await counts(site)).toEqual({ enquiries: 1, mails: 2 });
  });

  it("is refused with another text, while somebody else's key may be the same", async () => {
    const visitor = (await createTestApp()).visitor();
    await visitor.enquire({}, key);

    expect((await visitor.enquire({ message: 'Something else' }, key)).json().code).toBe('idempotencyKeyReused');
    expect((await visitor.enquire({ email: 'bo@example.com' }, key)).statusCode).toBe(200);
  });
});
