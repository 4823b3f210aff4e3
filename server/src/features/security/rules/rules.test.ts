import { describe, expect, it } from 'vitest';
import { readAs } from '../../../testing/test-company.ts';
import { outcome } from '../../../testing/visitor.ts';
import { companyUnderTest, companyWithTest, sampleRules } from '../testing/tested-company.ts';

const path = '/api/orders/ORD-1002/rules';
const wider = { ...sampleRules, targets: [...sampleRules.targets, 'api.example.com'] };

describe('the rules of engagement', () => {
  it("are an owner's authorisation, which allows the start", async () => {
    const { owner, technical, office, read } = await companyWithTest();
    expect(await office.patch('orders/ORD-1002', { status: 'inProgress' })).toBe('409 notAuthorised');
    expect(outcome(await technical.post(path, sampleRules))).toBe('403 roleForbidden');
    expect(await readAs(owner, '/api/tests/waiting')).toMatchObject([{ kind: 'rules' }]);
    expect(await readAs(technical, '/api/tests/waiting')).toEqual([]);

    expect((await owner.post(path, { ...sampleRules, language: 'de' })).json()).toEqual({ version: 1 });

    const { confirmed: _, ...content } = sampleRules;
    const confirmedBy = { email: 'ana@example.com' };
    expect((await read('rules')).versions).toMatchObject([
      { ...content, confirmedBy, statement: expect.stringContaining('Zielsysteme') },
    ]);
    expect((await readAs(owner, '/orders/ORD-1002')).authorisation.targets).toBe('shop.example.com\n203.0.113.0/28');
    expect(await readAs(owner, '/api/tests/waiting')).toEqual([]);
    expect(await office.patch('orders/ORD-1002', { status: 'inProgress' })).toBe('200');
  });

  it('count a released authorisation as a version, which still allows the start', async () => {
    const { owner, office, read } = await companyWithTest();
    await owner.post(path, sampleRules);
    await owner.post('/api/orders/ORD-1002/authorisation', { targets: 'all of our stuff\r\n', confirmed: true });

    expect((await read('rules')).versions).toMatchObject([
      { version: 2, targets: ['all of our stuff'], exclusions: sampleRules.exclusions },
      { version: 1, targets: sampleRules.targets },
    ]);
    expect(await office.patch('orders/ORD-1002', { status: 'inProgress' })).toBe('200');
  });

  it('read targets as they are pasted, and refuse others by name', async () => {
    const { owner, read } = await companyWithTest();
    const pasted = ['shop.example.com, https://api.example.com/v1\n\n', '', ' 10.0.0.0/24 '];

    const refusal = (
      await owner.post(path, { ...sampleRules, targets: [...pasted, 'all of our stuff', '10.0.0.0/33'] })
    ).json();
    await owner.post(path, { ...sampleRules, targets: pasted });

    expect(refusal).toMatchObject({ code: 'invalidInput', fields: { targets: 'invalid' } });
    expect(refusal.message).toMatch(/range: "all of our stuff", "10.0.0.0\/33"\.$/);
    expect((await read('rules')).versions).toMatchObject([
      { targets: ['shop.example.com', 'https://api.example.com/v1', '10.0.0.0/24'] },
    ]);
  });

  it('need a target, a window, a phone number and the confirmation', async () => {
    const { owner } = await companyWithTest();
    const fieldsFor = async (changes) => (await owner.post(path, { ...sampleRules, ...changes })).json().fields;

    expect(await fieldsFor({ targets: [' , '] })).toEqual({ targets: 'required' });
    expect(await fieldsFor({ endsAt: sampleRules.startsAt })).toEqual({ endsAt: 'endsBeforeStart' });
    expect(await fieldsFor({ contact: { name: 'Tom', phone: 'ask Ana' } })).toEqual({ 'contact.phone': 'invalid' });
    expect(await fieldsFor({ confirmed: false })).toEqual({ confirmed: 'authorityNotConfirmed' });
    expect(outcome(await owner.post('/api/orders/ORD-1001/rules', sampleRules))).toBe('409 notPentest');
  });

  it("take whole days in the agency's zone, and only warn outside the window", async () => {
    const { owner, office, read, setTime } = await companyWithTest();
    await owner.post(path, { ...sampleRules, startsAt: '2027-03-02', endsAt: '2027-03-02' });

    expect(await read('rules')).toMatchObject({
      isOutsideWindow: true,
      versions: [{ startsAt: '2027-03-02T05:00:00.000Z', endsAt: '2027-03-03T04:59:59.999Z' }],
    });
    expect(await office.patch('orders/ORD-1002', { status: 'inProgress' })).toBe('200');
    setTime('2027-03-02T05:00:00.000Z');
    expect((await read('rules')).isOutsideWindow).toBe(false);
  });

  it("hold during the test until an owner confirms a founder's change", async () => {
    const { owner, post, read, takeHeadings } = await companyUnderTest();

    const { id } = await post('orders/ORD-1002/rules', wider);

    expect(await read('rules')).toMatchObject({
      versions: [{ targets: sampleRules.targets }],
      proposal: { id, targets: wider.targets },
    });
    expect(await takeHeadings()).toEqual([expect.stringMatching(/^ana@example.com: Please confirm new rules/)]);

    await owner.post(path, wider);

    expect(await read('rules')).toMatchObject({
      versions: [{ version: 2, targets: wider.targets }, { version: 1 }],
      proposal: null,
    });
  });

  it('refuse an owner or a founder who has missed a proposal, and keep it for a program that sends other rules', async () => {
    const { owner, office, post, read } = await companyUnderTest();
    await post('orders/ORD-1002/rules', wider);
    const { revision: version } = await read('rules');
    const unseen = await post('orders/ORD-1002/rules', { ...wider, exclusions: [], version });

    expect(await office.post('orders/ORD-1002/rules', { ...wider, version })).toBe('409 editConflict');
    expect(outcome(await owner.post(path, { ...wider, version }))).toBe('409 editConflict');
    await owner.post(path, wider);

    expect((await read('rules')).proposal.id).toBe(unseen.id);
    expect(outcome(await owner.delete(`/api/rule-proposals/${unseen.id}`))).toBe('200');
    expect(await read('rules')).toMatchObject({ versions: [{ version: 2 }, { version: 1 }], proposal: null });
  });
});
