import { describe, expect, it } from 'vitest';
import { readAs } from '../../../testing/test-company.ts';
import { ana } from '../../../testing/visitor.ts';
import { retainerAgency } from '../testing/retainer-agency.ts';

const time = { orderNumber: 'ORD-1002', minutes: 30, note: 'Updates' };

async function running() {
  const agency = await retainerAgency();
  await agency.startRetainer('2027-03-10');
  return agency;
}

describe('logging time', () => {
  it('counts once for a repeated key, and only the cover `retainer` uses hours', async () => {
    const { office, log, retainer, technical } = await running();
    const key = { 'idempotency-key': 'first' };
    await Promise.all([office.post('time', time, key), office.post('time', time, key)]);
    for (const cover of ['warranty', 'included', 'goodwill', 'emergency']) await log(45, { cover });

    expect((await retainer()).usedMinutes).toBe(30);
    expect((await readAs(technical, '/api/time-entries?retainerNumber=ORD-1002')).map(Object.entries)).toEqual([
      Object.entries({
        id: expect.any(String),
        workedOn: '2027-03-10',
        minutes: 30,
        note: 'Updates',
        cover: 'retainer',
        authorName: `Max ${ana.lastName}`,
        orderNumber: 'ORD-1002',
        request: null,
        retainerNumber: 'ORD-1002',
      }),
    ]);
  });

  it('refuses what cannot be meant, and names the field', async () => {
    const { site, founder, office, ask } = await running();
    const ben = await site.signedInClient('ben');
    const question = { subject: 'Hello', category: 'general', priority: 'low', message: 'Is anybody there?' };
    const { id: bensRequest } = (await ben.post('/api/support-requests', question)).json();
    const problemsOf = async (changes) =>
      (await founder.post('/api/staff/time', { ...time, ...changes })).json().fields;

    for (const minutes of [0, -30, 1.5, '30', 6001])
      expect(await problemsOf({ minutes })).toEqual({ minutes: 'invalid' });
    expect(await problemsOf({ note: ' ' })).toEqual({ note: 'required' });
    expect(await problemsOf({ cover: 'free' })).toEqual({ cover: 'invalid' });
    expect(await problemsOf({ workedOn: '2027-03-11' })).toEqual({ workedOn: 'dayInFuture' });
    expect(await problemsOf({ workedOn: '2007-03-10' })).toEqual({ workedOn: 'dayInPast' });
    expect(await problemsOf({ orderNumber: undefined })).toEqual({ orderNumber: 'required' });
    expect(await problemsOf({ requestId: bensRequest })).toEqual({ orderNumber: 'invalid' });

    expect(await office.post('time', { ...time, cover: 'retainer', workedOn: '2027-03-09' })).toBe('409 noRetainer');
    const onBens = { ...time, orderNumber: undefined, requestId: bensRequest, retainerNumber: 'ORD-1002' };
    expect(await office.post('time', onBens)).toBe('409 noRetainer');
    expect(await office.post('time', { ...time, requestId: await ask() })).toBe('200');
    expect(await readAs(ben, '/api/time-entries?orderNumber=ORD-1002')).toEqual([]);
  });

  it('uses the retainer that the founder names, where two could pay', async () => {
    const { startRetainer, ask, log, retainer } = await running();
    await startRetainer('2027-03-11', 'hours5');
    const onRequest = { orderNumber: undefined, requestId: await ask() };
    await log(20, onRequest);
    await log(40, { ...onRequest, retainerNumber: 'ORD-1003' });

    expect([(await retainer()).usedMinutes, (await retainer('ORD-1003')).usedMinutes]).toEqual([20, 40]);
  });

  it('outlives its request, and keeps an earlier site from being removed', async () => {
    const { office, post, clientId, ask, log, retainer } = await running();
    const requestId = await ask();
    await log(20, { orderNumber: undefined, requestId });
    await office.remove(`support-requests/${requestId}`);
    expect((await retainer()).usedMinutes).toBe(20);

    await post(`clients/${clientId}/sites`, { title: 'The old shop' });
    await log(20, { orderNumber: 'ORD-1003' });
    expect(await office.remove('orders/ORD-1003')).toBe('409 siteInUse');
  });
});

describe('correcting time', () => {
  it('carries through to the draft, until that is issued', async () => {
    const { office, log, reach, billed, issueDrafts, invoicesOn } = await running();
    const { id } = await log(900);
    await reach('2027-04-10');
    const [, seen] = await invoicesOn('ORD-1002');
    expect(await billed()).toEqual([[900], [900, 450]]);

    await office.patch(`time/${id}`, { minutes: 90 });
    expect(await billed()).toEqual([[900], [900]]);
    expect(await office.post(`invoices/${seen.id}/issue`, { version: seen.version })).toBe('409 editConflict');
    expect(await office.patch(`time/${id}`, { minutes: 700, version: 0 })).toBe('409 editConflict');

    await office.patch(`time/${id}`, { minutes: 690 });
    await issueDrafts();
    expect(await billed()).toEqual([[900], [900, 135]]);
    expect(await office.patch(`time/${id}`, { note: 'Other work' })).toBe('409 timeBilled');
    expect(await office.remove(`time/${id}`)).toBe('409 timeBilled');
    expect(await office.read('time')).toMatchObject([{ isBilled: true, invoice: { number: 'INV-1002' } }]);
  });

  it('moves it to another month, another cover, or away', async () => {
    const { office, log, reach, billed, issueDrafts } = await running();
    await log(600);
    const [moved, waived, removed] = [await log(10), await log(20), await log(40)];
    await reach('2027-04-10');

    await office.patch(`time/${moved.id}`, { workedOn: '2027-04-10' });
    await office.patch(`time/${waived.id}`, { cover: 'goodwill' });
    expect(await billed()).toEqual([[900], [900, 60]]);
    await office.remove(`time/${removed.id}`);
    await issueDrafts();

    expect(await billed()).toEqual([[900], [900]]);
    expect(await office.patch(`time/${moved.id}`, { minutes: 15 })).toBe('200');
    expect(await office.patch(`time/${waived.id}`, { minutes: 15 })).toBe('200');
  });

  it('moves it to the retainer that ran on its new day', async () => {
    const { office, log, startRetainer } = await running();
    const { id } = await log(30, { orderNumber: 'ORD-1001' });
    await office.patch('orders/ORD-1002', { status: 'completed' });
    await startRetainer('2027-03-11');

    await office.patch(`time/${id}`, { workedOn: '2027-03-11' });
    expect(await office.read('time')).toMatchObject([{ retainerNumber: 'ORD-1003' }]);
  });

  it("leaves a draft alone whose lines a founder has changed, and takes that draft's time as billed", async () => {
    const { office, log, reach, billed, invoicesOn } = await running();
    const { id } = await log(690);
    await reach('2027-04-10');
    const lines = [{ description: 'April, all in', quantity: 1, unitCents: 100_000 }];
    await office.patch(`invoices/${(await invoicesOn('ORD-1002'))[1].id}`, { lines });

    expect(await office.patch(`time/${id}`, { minutes: 60 })).toBe('409 timeBilled');
    await log(10, { workedOn: '2027-04-01' });
    await reach('2027-05-10');
    expect(await billed()).toEqual([[900], [1000], [900, 15]]);
  });

  it('is in the audit trail of its request or its order', async () => {
    const { office, log, ask } = await running();
    const requestId = await ask();
    const { id } = await log(90, { orderNumber: undefined, requestId });
    await office.patch(`time/${id}`, { minutes: 45 });
    await office.remove(`time/${(await log(5)).id}`);

    const wordsOn = async (subjectId) =>
      (await office.read(`audit?apiLevel=12&limit=2&subjectId=${subjectId}`)).map(({ words }) => words);
    expect(await wordsOn(requestId)).toEqual([
      { title: 'Time corrected', change: '1 hr 30 min → 45 min' },
      { title: 'Time logged', change: '1 hr 30 min' },
    ]);
    expect((await wordsOn('ORD-1002')).map(({ title }) => title)).toEqual(['Time removed', 'Time logged']);
  });
});

describe('a late entry', () => {
  it("goes on the next invoice at its own month's rate, and on its own once the retainer has ended", async () => {
    const { office, log, reach, billed, issueDrafts, invoicesOn } = await running();
    await log(630);
    await office.post('retainers/ORD-1002/tier', { tier: 'hours20' });
    await reach('2027-04-10');
    await log(30, { workedOn: '2027-04-09' });
    await issueDrafts();

    await log(20, { workedOn: '2027-04-09' });
    expect(await billed()).toEqual([[900], [1600, 90]]);
    await reach('2027-05-10');
    expect((await invoicesOn('ORD-1002'))[2].lines[1].description).toContain(
      '11 hr 20 min used, 10 hr included, 1 hr settled earlier\n20 min at $90.00 an hour',
    );
    await issueDrafts();

    await office.patch('orders/ORD-1002', { status: 'completed' });
    const { id } = await log(10, { workedOn: '2027-03-10' });
    await log(2, { workedOn: '2027-03-10' });
    expect(await billed()).toEqual([[900], [1600, 90], [1600, 30], [18]]);

    await office.remove(`time/${id}`);
    expect((await billed()).at(-1)).toEqual([3]);
    await office.remove(`time/${(await office.read('time?to=2027-03-10'))[0].id}`);
    expect(await billed()).toHaveLength(3);
  });
});

describe('the list of time', () => {
  it('is paged by its days, and exported with its text as text', async () => {
    const { founder, log, setDay, readInPages } = await running();
    setDay('2027-03-20');
    for (const [minutes, day] of [12, 11, 12, 13, 12].entries()) await log(minutes + 1, { workedOn: `2027-03-${day}` });
    await log(100, { note: '=1+1; "Петров"\nsecond line' });

    expect((await readInPages('time?')).map(({ minutes }) => minutes)).toEqual([100, 4, 5, 3, 1, 2]);
    const { body } = await founder.get('/api/staff/exports/time.csv?from=2027-03-13&separator=semicolon');
    const people = { client: `${ana.firstName} ${ana.lastName}`, author: `Max ${ana.lastName}` };
    expect(body.split('\r\n')).toEqual([
      '\uFEFFDate;Client;Order;Support request;Minutes;Hours;Cover;Retainer;Note;Logged by;Invoice',
      `2027-03-20;${people.client};ORD-1002;;100;1,67;Retainer;ORD-1002;"'=1+1; ""Петров""\nsecond line";${people.author};`,
      `2027-03-13;${people.client};ORD-1002;;4;0,07;Retainer;ORD-1002;Updates;${people.author};`,
      '',
    ]);
  });
});
