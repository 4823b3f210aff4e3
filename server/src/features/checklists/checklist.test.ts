import { describe, expect, it } from 'vitest';
import { createTestCompany, readAs } from '../../testing/test-company.ts';
import { outcome } from '../../testing/visitor.ts';

async function twoItemsAsked() {
  const company = await createTestCompany();
  await company.office.post('orders/ORD-1001/checklist', { titles: ['Logo as SVG', 'Access to your domain'] });
  const items = () => readAs(company.owner, '/api/orders/ORD-1001/checklist');
  const tick = async (by, { id }, isDone = true) => outcome(await by.patch(`/api/checklist-items/${id}`, { isDone }));
  return { ...company, items, tick };
}

describe('a checklist', () => {
  it('reaches the members in one mail each, and waits on their dashboard until it is ticked off', async () => {
    const { site, owner, technical, items, tick, takeMail, takeHeadings } = await twoItemsAsked();
    const [logo, domain] = await items();
    const asked = { body: { quote: 'Logo as SVG\nAccess to your domain' } };
    expect(await takeMail()).toMatchObject([asked, asked]);
    expect(await readAs(owner, '/api/waiting')).toMatchObject([{ kind: 'checklist', title: 'Logo as SVG', count: 2 }]);

    await tick(technical, logo);
    await tick(owner, logo);
    expect(await items()).toMatchObject([{ doneBy: 'Tom Example' }, { doneAt: null }]);
    expect(await readAs(owner, '/api/waiting')).toMatchObject([{ title: 'Access to your domain', count: 1 }]);
    expect(await takeMail()).toEqual([]);

    await tick(owner, domain);
    expect(await readAs(owner, '/api/waiting')).toEqual([]);
    expect(await takeHeadings()).toEqual([`${site.settings.site.email}: The checklist of order ORD-1001 is done`]);

    await tick(owner, logo, false);
    expect(await items()).toMatchObject([{ doneAt: null, doneBy: '' }, { doneBy: 'Ana Example' }]);
  });

  it('is renamed, shortened and added to by a founder, on record, and a client can only tick', async () => {
    const { owner, office, items, auditedActions } = await twoItemsAsked();
    const [logo, domain] = await items();

    await owner.patch(`/api/checklist-items/${domain.id}`, { isDone: true, title: 'Mine now' });
    await office.remove(`checklist-items/${logo.id}`);
    await office.post('orders/ORD-1001/checklist', { titles: ['Photos'] });
    expect((await items()).map(({ title }) => title)).toEqual(['Access to your domain', 'Photos']);

    await office.patch(`checklist-items/${domain.id}`, { title: 'DNS access' });
    expect(await items()).toMatchObject([{ title: 'DNS access', doneBy: 'Ana Example' }, {}]);
    expect((await auditedActions()).slice(2)).toEqual([
      'checklistItemRemoved',
      'checklistItemAdded',
      'checklistItemEdited',
    ]);
  });

  it('names a bad item, and has a limit', async () => {
    const { founder, office } = await twoItemsAsked();
    const fieldsFor = async (titles) =>
      (await founder.post('/api/staff/orders/ORD-1001/checklist', { titles })).json().fields;

    expect([await fieldsFor([]), await fieldsFor(['Fine', ' '])]).toEqual([
      { titles: 'required' },
      { 'titles.1': 'required' },
    ]);
    expect(await office.post('orders/ORD-1001/checklist', { titles: Array(49).fill('More') })).toBe('409 tooManyItems');
  });

  it('stays as it is, and waits no longer, once its order has ended', async () => {
    const { owner, office, items, tick } = await twoItemsAsked();

    await office.patch('orders/ORD-1001', { status: 'cancelled' });

    expect(await tick(owner, (await items())[0])).toBe('409 orderEnded');
    expect(await office.post('orders/ORD-1001/checklist', { titles: ['More'] })).toBe('409 orderEnded');
    expect(await readAs(owner, '/api/waiting')).toEqual([]);
  });
});
