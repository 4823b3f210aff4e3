import { maxSteps } from '@brace/contract';
import { describe, expect, it } from 'vitest';
import { shopOrder } from '../../testing/sample-requests.ts';
import { filesOnDisk, pdf, postForm } from '../../testing/support-forms.ts';
import { createTestOffice, mondayMorning } from '../../testing/test-office.ts';
import { outcome } from '../../testing/visitor.ts';

const path = 'orders/ORD-1001';

async function orderStarted() {
  const test = await createTestOffice();
  await test.client.post('/orders', shopOrder);
  await test.office.patch(path, { status: 'inProgress' });
  await test.takeMail();
  const board = async () => (await test.office.read(path)).progress;
  return { ...test, board, steps: await board() };
}

describe('the board', () => {
  it('has its steps added, edited, reordered, moved on and removed, and mails nobody', async () => {
    const { office, board, steps, takeMail } = await orderStarted();
    const [discovery, design, , , launch] = steps;

    await office.remove(`${path}/steps/${design.id}?version=${design.version}`);
    for (const _attempt of [1, 2])
      await office.post(`${path}/steps`, { title: 'Training' }, { 'idempotency-key': 'a' });
    await office.patch(`${path}/steps/${launch.id}`, { title: 'Go live', position: 1 });
    await office.patch(`${path}/steps/${discovery.id}`, { status: 'completed' });

    const after = await board();
    expect(after.map(({ title }) => title)).toEqual(['Discovery', 'Go live', 'Development', 'Review', 'Training']);
    expect(after[0]).toMatchObject({ completed: true, completedAt: mondayMorning });
    expect(await takeMail()).toEqual([]);
    expect(await office.read('audit?limit=5')).toMatchObject([
      { action: 'stepMoved', label: 'Discovery', from: 'inProgress', to: 'completed' },
      { action: 'stepReordered', from: '4', to: '2' },
      { action: 'stepEdited', from: 'Launch', to: 'Go live' },
      { action: 'stepAdded' },
      { action: 'stepRemoved' },
    ]);
  });

  it('guards each step by its own version, which a neighbour does not change', async () => {
    const { office, steps } = await orderStarted();
    const change = ({ id, version }, changes) => office.patch(`${path}/steps/${id}`, { ...changes, version });

    expect(await change(steps[1], { position: 0 })).toBe('200');
    const outcomes = await Promise.all([change(steps[0], { title: 'One' }), change(steps[0], { title: 'Two' })]);

    expect(outcomes.sort()).toEqual(['200', '409 editConflict']);
    expect(await office.remove(`${path}/steps/${steps[0].id}?version=${steps[0].version}`)).toBe('409 editConflict');
  });

  it('takes only so many steps, and is fixed once the work has ended', async () => {
    const { office, steps } = await orderStarted();
    const add = () => office.post(`${path}/steps`, { title: 'More' });
    for (let count = steps.length; count < maxSteps; count++) await add();

    expect(await add()).toBe('409 tooManySteps');
    await office.patch(path, { status: 'completed' });
    expect(await office.patch(`${path}/steps/${steps[0].id}`, { title: 'Late' })).toBe('409 orderNotInProgress');
  });
});

describe('an update', () => {
  const fields = { title: 'First findings', description: 'The admin password is admin.' };
  const post = (founder, form = {}) =>
    postForm(founder, `/api/staff/${path}/news`, { fields, files: [pdf('Доклад.pdf')], ...form });

  it("is posted once, and its text and files stay out of the client's mail and the audit trail", async () => {
    const { site, founder, client, takeMail } = await orderStarted();
    await client.patch('/api/account', { language: 'bg' });
    const headers = { 'idempotency-key': 'once' };

    const [first, second] = [await post(founder, { headers }), await post(founder, { headers })];

    expect(second.json()).toEqual(first.json());
    expect((await client.get('/orders/ORD-1001')).json().news).toMatchObject([{ ...fields, ...first.json() }]);
    expect(await filesOnDisk(site)).toHaveLength(1);
    const mails = await takeMail();
    expect(mails).toMatchObject([{ subject: expect.stringContaining('Има новина по поръчка ORD-1001') }]);
    expect(mails[0].body.facts[0].value).toBe(fields.title);
    expect(JSON.stringify([mails, await site.rows('auditEntries')])).not.toMatch(/admin|Доклад/);
  });

  it("gives its files to the order's client and to staff, until it is removed", async () => {
    const { site, office, founder, client } = await orderStarted();
    const { id, attachments } = (await post(founder)).json();
    const download = async (visitor) => outcome(await visitor.get(attachments[0].url));

    const readers = [client, founder, await site.signedInClient('ben'), site.visitor()];
    expect(await Promise.all(readers.map(download))).toEqual(['200', '200', '404 notFound', '401 unauthorized']);

    expect(await office.remove(`${path}/news/${id}`)).toBe('200');
    expect(await download(client)).toBe('404 notFound');
    expect(await filesOnDisk(site)).toEqual([]);
  });

  it('notes its files for the clean-up before it removes them, in case the process dies', async () => {
    const { site, office, founder } = await orderStarted();
    const { id, attachments } = (await post(founder)).json();
    let noted;
    site.files.remove = async () => {
      noted = await site.rows('pendingUploads');
    };

    await office.remove(`${path}/news/${id}`);

    expect(noted).toMatchObject([{ id: attachments[0].url.split('/').at(-1) }]);
  });

  it('is refused before work starts, and leaves no file', async () => {
    const { site, founder, client } = await createTestOffice();
    await client.post('/orders', shopOrder);

    expect(outcome(await post(founder))).toBe('409 orderNotStarted');
    expect(await filesOnDisk(site)).toEqual([]);
  });
});

describe("the steps' order", () => {
  const reorder = (office, stepIds, seenStepIds) => office.patch(`${path}/steps`, { stepIds, seenStepIds });

  it('is what one of two founders wanted, never a mix, and a repeat changes nothing', async () => {
    const { office, board, steps } = await orderStarted();
    const seen = steps.map(({ id }) => id);
    const [a, b, c, d, e] = seen;

    expect(await reorder(office, [a, d, b, c, e], seen)).toBe('200');
    expect(await reorder(office, [a, b, c, e, d], seen)).toBe('409 editConflict');
    expect(await reorder(office, [a, d, b, c, e], seen)).toBe('200');

    expect((await board()).map(({ id }) => id)).toEqual([a, d, b, c, e]);
    expect(await office.read('audit')).toMatchObject([
      { action: 'stepReordered', label: 'Review', from: '4', to: '2' },
      { action: 'orderStarted' },
    ]);
  });

  it('must name each step once', async () => {
    const { office, steps } = await orderStarted();
    const seen = steps.map(({ id }) => id);

    for (const stepIds of [[], seen.slice(1), [seen[1], ...seen.slice(1)], [...seen, 'another']]) {
      expect(await reorder(office, stepIds, seen)).toBe('400 invalidInput');
    }
  });
});

describe("a completed order's unfinished steps", () => {
  const done = { completed: true, inProgress: false, completedAt: mondayMorning };
  const undone = { completed: false, inProgress: false, completedAt: null };

  it.each([
    [undefined, [done, done, done, done, done]],
    ['keep', [undone, done, undone, undone, undone]],
    ['remove', [{ ...done, title: 'Design' }]],
  ])('are dealt with as the founder says: %s', async (unfinishedSteps, expected) => {
    const { office, client, steps } = await orderStarted();
    await office.patch(`${path}/steps/${steps[1].id}`, { status: 'completed' });

    await office.patch(path, { status: 'completed', unfinishedSteps });

    expect((await client.get('/orders/ORD-1001')).json().progress).toMatchObject(expected);
  });
});
