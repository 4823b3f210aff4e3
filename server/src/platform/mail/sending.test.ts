import { EventEmitter, once } from 'node:events';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { createMailingApp } from '../../testing/mailing-app.ts';
import { sampleMail } from '../../testing/queued-mail.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { createTestLocation, openTestDatabase } from '../../testing/test-database.ts';
import { smtpError } from '../../testing/test-mail-server.ts';
import { dayMs, hourMs, instantAfter, minuteMs } from '../time/clock.ts';
import { claimMail, queueMail, recordFailure } from './outbox.ts';

const leaseMs = 90_000;

function queue({ database, clock }, to = sampleMail.to, lifetimeMs = undefined) {
  return queueMail(
    database,
    { ...sampleMail, to, expiresAt: lifetimeMs && instantAfter(clock(), lifetimeMs) },
    clock(),
  );
}

/** Queues a mail, and resolves once the mail server has read it and is keeping the sender waiting. */
async function holdUpMail(site, to = 'slow@example.com') {
  const events = new EventEmitter();
  site.mailServer.onMail = async (mail) => {
    if (mail.to[0].address !== to) return;
    events.emit('held');
    await once(events, 'released');
  };
  const held = once(events, 'held');
  await queue(site, to);
  site.mailSender.wake();
  await held;
  return () => events.emit('released');
}

describe('the outbox', () => {
  it('sends a mail once, and then keeps only its recipient, subject and state', async () => {
    const site = await createMailingApp();
    await queueMail(site.database, { ...sampleMail, replyTo: { name: 'Bo', address: 'bo@example.com' } }, site.clock());

    await site.sendDueMail();
    site.passTime(hourMs);
    await site.sendDueMail();

    expect(site.mailServer.inbox).toMatchObject([{ text: expect.stringContaining('012345') }]);
    expect(await site.rows('outbox')).toMatchObject([
      { recipient: 'ana@example.com', subject: 'Your code', status: 'sent', content: null },
    ]);
  });

  it('sends nothing of a transaction that is rolled back', async () => {
    const site = await createMailingApp();

    const event = site.database.transaction().execute(async (transaction) => {
      await queueMail(transaction, sampleMail, site.clock());
      site.mailSender.wake();
      throw new Error('refused');
    });
    await expect(event).rejects.toThrow('refused');
    await site.sendDueMail();

    expect([site.mailServer.inbox, await site.rows('outbox')]).toEqual([[], []]);
  });

  it('finds a mail that nobody woke it for', async () => {
    const site = await createMailingApp();
    const arrived = new Promise((resolve) => {
      site.mailServer.onMail = resolve;
    });

    await queue(site);

    expect(await arrived).toMatchObject({ subject: 'Your code' });
  });
});

describe('a failing mail server', () => {
  it('is tried at growing intervals of up to five minutes, and gets the mail when it is back', async () => {
    const site = await createMailingApp();
    await site.mailServer.goDown();
    await queue(site);

    const waits = [];
    while (waits.length < 10) {
      await site.sendDueMail();
      const [{ dueAt, lastError }] = await site.rows('outbox');
      expect(lastError).toContain('ECONNREFUSED');
      waits.push((Date.parse(dueAt) - site.clock().getTime()) / 1000);
      if (waits.length === 10) await site.mailServer.comeUp();
      site.passTime(waits.at(-1) * 1000);
    }
    await site.sendDueMail();

    expect(waits).toEqual([2, 4, 8, 16, 32, 64, 128, 256, 300, 300]);
    expect(site.mailServer.inbox).toHaveLength(1);
  });

  it('is not given up on after weeks', async () => {
    const site = await createMailingApp();
    await site.mailServer.goDown();
    await queue(site);
    await site.database.updateTable('outbox').set({ attempts: 10_000 }).execute();
    await site.sendDueMail();

    await site.mailServer.comeUp();
    site.passTime(5 * minuteMs);
    await site.sendDueMail();

    expect(site.mailServer.inbox).toHaveLength(1);
  });

  it('gets the mail again after a 4xx, under the same Message-ID', async () => {
    const site = await createMailingApp();
    const messageIds = [];
    site.mailServer.onMail = ({ messageId }) => {
      if (messageIds.push(messageId) === 1) throw smtpError(451, 'Try later');
    };
    await queue(site);

    await site.sendDueMail();
    const [{ id, lastError }] = await site.rows('outbox');
    site.passTime(minuteMs);
    await site.sendDueMail();

    expect(lastError).toContain('451 Try later');
    expect(messageIds).toEqual([`<${id}@example.com>`, `<${id}@example.com>`]);
    expect(site.mailServer.inbox).toHaveLength(1);
  });

  it('is not asked again after a 5xx, and still gets the other mail', async () => {
    const site = await createMailingApp();
    site.mailServer.onMail = ({ to }) => {
      if (to[0].address === 'gone@example.com') throw smtpError(550, 'No such\0 user');
    };
    await queue(site, 'gone@example.com');
    await queue(site);

    await site.sendDueMail();
    site.passTime(hourMs);
    await site.sendDueMail();

    expect(site.mailServer.mailsTo('ana@example.com')).toHaveLength(1);
    expect((await site.rows('outbox')).filter(({ status }) => status === 'failed')).toMatchObject([
      { attempts: 1, lastError: expect.stringContaining('550 No such'), content: expect.stringContaining('012345') },
    ]);
    expect(site.logs).toEqual([expect.stringContaining('mail refused')]);
  });

  it('gets the other mail while it hangs on one', async () => {
    const site = await createMailingApp();
    await holdUpMail(site);

    await queue(site);
    site.mailSender.wake();

    await expect.poll(() => site.mailServer.mailsTo('ana@example.com'), { timeout: 20_000 }).toHaveLength(1);
  });
});

describe('a mail with a code', () => {
  it('goes before older mail, and the soonest to expire goes first', async () => {
    const site = await createTestApp();
    for (const [to, lifetimeMs] of [
      ['news@example.com'],
      ['link@example.com', dayMs],
      ['code@example.com', minuteMs],
    ]) {
      await queue(site, to, lifetimeMs);
      site.passTime(1000);
    }
    const next = async () =>
      (await claimMail(site.database, site.clock(), new Date(site.clock().getTime() + leaseMs))).to;

    expect([await next(), await next(), await next()]).toEqual([
      'code@example.com',
      'link@example.com',
      'news@example.com',
    ]);
  });

  it('arrives while the mail server hangs on a backlog of other mail and of links', async () => {
    const site = await createMailingApp();
    const held = [];
    site.mailServer.onMail = ({ to }) => to[0].address === 'ana@example.com' || new Promise((end) => held.push(end));
    const patience = { timeout: 10_000 };

    for (const [lifetimeMs, hanging] of [
      [undefined, 4],
      [7 * dayMs, 6],
    ]) {
      for (let count = 0; count < 10; count += 1) await queue(site, 'slow@example.com', lifetimeMs);
      site.mailSender.wake();
      await expect.poll(() => held, patience).toHaveLength(hanging);
    }
    await queue(site, 'ana@example.com', 10 * minuteMs);
    site.mailSender.wake();

    await expect.poll(() => site.mailServer.inbox, patience).toHaveLength(1);
  });

  it.each([451, 550])('is dropped with its code once that has expired, after a %i', async (code) => {
    const site = await createMailingApp();
    site.mailServer.onMail = () => Promise.reject(smtpError(code, 'No'));
    await queue(site, 'ana@example.com', 10 * minuteMs);
    await site.sendDueMail();
    expect(await site.rows('outbox')).toHaveLength(1);

    site.mailServer.onMail = () => {};
    site.passTime(10 * minuteMs);
    await site.sendDueMail();

    expect([site.mailServer.inbox, await site.rows('outbox')]).toEqual([[], []]);
    expect(site.logs.at(-1)).toContain('mail expired');
  });

  it('leaves its record once it is sent', async () => {
    const site = await createMailingApp();
    await queue(site, 'ana@example.com', minuteMs);
    await site.sendDueMail();

    site.passTime(hourMs);
    await site.sendDueMail();

    expect(await site.rows('outbox')).toMatchObject([{ status: 'sent' }]);
  });
});

describe('a clock that is set back', () => {
  it('holds up no mail that is new, delayed, or leased to a dead sender', async () => {
    const site = await createMailingApp();
    await site.mailServer.goDown();
    await queue(site, 'delayed@example.com');
    await site.sendDueMail();
    await site.mailServer.comeUp();
    await site.database.transaction().execute(async (database) => {
      await queue({ ...site, database }, 'leased@example.com');
      await claimMail(database, site.clock(), new Date(site.clock().getTime() + leaseMs));
      await queue({ ...site, database }, 'new@example.com');
    });

    site.passTime(-minuteMs);
    await site.sendDueMail();
    expect(site.mailServer.inbox).toMatchObject([{ to: [{ address: 'new@example.com' }] }]);

    site.passTime(-dayMs);
    await site.sendDueMail();
    expect(site.mailServer.inbox).toHaveLength(3);
  });

  it('does not send the mail on its way a second time', async () => {
    const site = await createMailingApp();
    const release = await holdUpMail(site);

    site.passTime(-dayMs);
    await queue(site);
    site.mailSender.wake();
    await expect.poll(() => site.mailServer.inbox, { timeout: 10_000 }).toHaveLength(1);
    release();

    expect(await site.rows('outbox')).toMatchObject([{ attempts: 1 }, { attempts: 1 }]);
  });
});

describe('a failing database', () => {
  it('is logged once, and a mail that went out meanwhile is not sent again', async () => {
    const site = await createMailingApp();
    const release = await holdUpMail(site);
    await sql`alter table outbox rename to away`.execute(site.database);
    release();
    await site.sendDueMail();
    await site.sendDueMail();

    await sql`alter table away rename to outbox`.execute(site.database);
    site.passTime(hourMs);
    await site.sendDueMail();

    expect(site.mailServer.inbox).toHaveLength(1);
    expect(await site.rows('outbox')).toMatchObject([{ status: 'sent', attempts: 1 }]);
    expect(site.logs).toEqual([expect.stringContaining('cannot use the outbox')]);
  });
});

describe('stopping', () => {
  it('finishes the mail on its way, and starts no other', async () => {
    const site = await createMailingApp();
    const release = await holdUpMail(site);

    const stopped = site.mailSender.stop(hourMs);
    release();
    await stopped;
    await queue(site);
    await site.sendDueMail();

    expect((await site.rows('outbox')).map(({ status }) => status).sort()).toEqual(['pending', 'sent']);
  });

  it('cuts off a mail that hangs, and the next start sends it', async () => {
    const location = await createTestLocation();
    const first = await createMailingApp({ database: await openTestDatabase(location) });
    await holdUpMail(first);
    await first.mailSender.stop(0);
    expect(await first.rows('outbox')).toMatchObject([{ lastError: expect.stringContaining('stopping') }]);

    const second = await createMailingApp({ database: await openTestDatabase(location) });
    second.passTime(minuteMs);
    await second.sendDueMail();

    expect(second.mailServer.inbox).toHaveLength(1);
  });
});

describe('two instances', () => {
  it('send each mail once between them', async () => {
    const first = await createMailingApp();
    const second = await createMailingApp({ database: first.database, mailServer: first.mailServer });
    const addresses = Array.from({ length: 20 }, (_, index) => `client-${index}@example.com`);
    for (const address of addresses) await queue(first, address);

    await Promise.all([first.sendDueMail(), second.sendDueMail()]);

    expect(first.mailServer.inbox.map(({ to }) => to[0].address).sort()).toEqual(addresses.sort());
  });

  it('take over the mail of a dead one when its lease ends, and not before', async () => {
    const dead = await createTestApp();
    await queue(dead);
    const claimed = await claimMail(dead.database, dead.clock(), new Date(dead.clock().getTime() + leaseMs));
    const living = await createMailingApp({ database: dead.database });
    expect(living.mailServer.inbox).toEqual([]);

    living.passTime(leaseMs);
    await living.sendDueMail();
    await recordFailure(dead.database, claimed, { reason: 'It was only slow', retryAt: dead.clock() });

    expect(living.mailServer.inbox).toHaveLength(1);
    expect(await living.rows('outbox')).toMatchObject([{ status: 'sent', lastError: null }]);
  });
});
