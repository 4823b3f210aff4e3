import { describe, expect, it, vi } from 'vitest';
import { pdfText } from '../../../testing/pdf-text.ts';
import { createTestApp } from '../../../testing/test-app.ts';
import { idOf, readAs } from '../../../testing/test-company.ts';
import { outcome } from '../../../testing/visitor.ts';
import { billingAgency, sampleLines } from '../testing/billing-agency.ts';

const pdfOf = async (visitor, path) => pdfText((await visitor.get(`${path}/pdf`)).rawPayload);

describe('a draft', () => {
  it('waits in the inbox, reaches no client, and can be changed until it is issued', async () => {
    const { draft, office, owner, takeMail, current } = await billingAgency();
    const { id, version } = await draft();

    expect(await office.read('inbox?apiLevel=11&language=de')).toMatchObject([
      {
        kind: 'task',
        title: 'A new checkout',
        from: 'Ana Example',
        to: `/office/invoices/${id}`,
        badge: { text: 'Entwurf' },
      },
    ]);
    expect(await office.read('inbox?apiLevel=10')).toEqual([]);
    expect(await readAs(owner, '/api/invoices')).toEqual([]);
    expect(outcome(await owner.get(`/api/invoices/${id}`))).toBe('404 notFound');
    expect(await office.post(`invoices/${id}/payments`, { amountCents: 1, paidOn: '2027-03-01' })).toBe(
      '409 invoiceIsDraft',
    );
    expect(await takeMail()).toEqual([]);

    expect(await office.patch(`invoices/${id}`, { taxPercent: 20, version })).toBe('200');
    expect(await office.post(`invoices/${id}/issue`, { version })).toBe('409 editConflict');
    expect(await office.post(`invoices/${id}/issue`)).toBe('200');

    expect(await current({ id })).toMatchObject({
      number: 'INV-1001',
      status: 'open',
      issuedOn: '2027-03-01',
      dueOn: '2027-03-31',
      totalCents: 300_000,
    });
    expect(await office.patch(`invoices/${id}`, { taxPercent: 0 })).toBe('409 invoiceIssued');
    expect(await office.remove(`invoices/${id}`)).toBe('409 invoiceIssued');
    expect(await office.post(`invoices/${id}/issue`)).toBe('409 invoiceIssued');
    expect(await office.read('inbox?apiLevel=11')).toEqual([]);
  });

  it('has a preview that says what it is, and uses no number', async () => {
    const { draft, issue, founder, office } = await billingAgency();
    const { id } = await draft();

    expect(await pdfOf(founder, `/api/staff/invoices/${id}`)).toMatch(/Draft.*A new checkout/s);
    expect(await office.remove(`invoices/${id}`)).toBe('200');
    expect((await issue()).number).toBe('INV-1001');
  });

  it.each([
    [{ lines: [] }, { lines: 'required' }],
    [{ lines: [{ description: 'Work', quantity: 0, unitCents: 100 }] }, { 'lines.0.quantity': 'invalidQuantity' }],
    [{ lines: [{ description: 'Work', quantity: 1e300, unitCents: 100 }] }, { 'lines.0.quantity': 'invalidQuantity' }],
    [{ lines: [{ description: 'Work', quantity: 1, unitCents: 99.5 }] }, { 'lines.0.unitCents': 'invalidAmount' }],
    [{ lines: [{ description: 'Work', quantity: 1, unitCents: '2.500,00' }] }, { 'lines.0.unitCents': 'invalid' }],
    [{ lines: [{ description: 'Discount', quantity: 1, unitCents: -100 }] }, { lines: 'invalidSum' }],
    [{ lines: [{ description: 'Work', quantity: 1000, unitCents: 1e9 }] }, { lines: 'invalidSum' }],
    [{ lines: Array(501).fill(sampleLines[0]) }, { lines: 'tooManyLines' }],
    [{ taxPercent: 8.8755 }, { taxPercent: 'invalidPercent' }],
    [{ orderNumber: 'ORD-9999' }, { orderNumber: 'invalid' }],
  ])('is refused with bad input, by its field (%#)', async (changes, fields) => {
    const { founder, companyId } = await billingAgency();

    const refusal = await founder.post('/api/staff/invoices', { companyId, lines: sampleLines, ...changes });

    expect([refusal.statusCode, refusal.json().fields]).toEqual([400, fields]);
  });

  it('gets the reverse-charge note for a company in the EU with a tax id, until a founder changes it', async () => {
    const { draft, current, owner, office } = await billingAgency();
    const invoice = await draft();
    expect(invoice.note).toBe('');

    await owner.patch('/api/company', { country: 'DE', taxId: 'DE123456789' });
    expect((await current(invoice)).note).toMatch(/^Reverse charge/);
    expect((await draft({ taxPercent: 19 })).note).toBe('');

    await office.patch(`invoices/${invoice.id}`, { note: 'Article 196 applies.' });
    await office.post(`invoices/${invoice.id}/issue`);
    expect(await pdfOf(owner, '/api/invoices/INV-1001')).toMatch(/Germany.*DE123456789.*Article 196 applies/s);
  });
});

describe('issuing', () => {
  it('gives one sum in the answer, the PDF, the mail and the export', async () => {
    const { issue, owner, founder, takeMail } = await billingAgency({
      siteConfig: { paymentInstructions: 'IBAN XX00', taxId: '12-345' },
    });
    const lines = [
      { description: 'Pages', quantity: 3, unitCents: 3333 },
      { description: 'Stamps', quantity: 1.5, unitCents: 99 },
    ];

    expect(await issue({ lines, taxPercent: 8.875 })).toMatchObject({
      subtotalCents: 10_148,
      taxCents: 901,
      totalCents: 11_049,
      balanceCents: 11_049,
    });

    const text = await pdfOf(owner, '/api/invoices/INV-1001');
    for (const part of [
      'INV-1001',
      '12-345',
      '$99.99',
      '$1.49',
      '$101.48',
      '8.875%',
      '$9.01',
      '$110.49',
      'IBAN XX00',
      'March 31, 2027',
    ]) {
      expect(text).toContain(part);
    }
    const mails = await takeMail();
    expect(mails.map(({ to }) => to).sort()).toEqual(['ana@example.com', 'bea@example.com']);
    expect(mails[0]).toMatchObject({
      attachments: [{ name: 'INV-1001.pdf' }],
      body: { quote: 'IBAN XX00', button: { path: '/dashboard/invoices/INV-1001' } },
    });
    expect(mails[0].body.facts.map(({ value }) => value)).toEqual(
      expect.arrayContaining(['$101.48', '$9.01', '$110.49']),
    );
    expect((await founder.get('/api/staff/exports/invoices.csv')).body).toContain(',101.48,8.875,9.01,110.49,');
  });

  it('starts from firstInvoiceNumber, which later leaves no gap', async () => {
    const { issue, site } = await billingAgency({ siteConfig: { firstInvoiceNumber: 2_027_001 } });
    expect((await issue()).number).toBe('INV-2027001');

    site.settings.site.firstInvoiceNumber = 5_000_000;
    expect((await issue()).number).toBe('INV-2027002');
  });

  it('freezes both addresses and the PDF', async () => {
    const { issue, owner, site } = await billingAgency({ siteConfig: { address: '1 Agency Road' } });
    await owner.patch('/api/company', { name: 'Old Name', address: '2 Old Street' });
    await issue();
    const read = async () => [
      await readAs(owner, '/api/invoices/INV-1001'),
      (await owner.get('/api/invoices/INV-1001/pdf')).rawPayload,
    ];
    const before = await read();

    await owner.patch('/api/company', { name: 'New Name', address: '3 New Street', country: 'DE', taxId: 'DE1' });
    site.settings.site.address = '4 Other Road';

    expect(before[0]).toMatchObject({ issuer: { address: '1 Agency Road' }, recipient: { address: '2 Old Street' } });
    expect(await read()).toEqual(before);
  });

  it('prints again when the address changes while the PDF is made', async () => {
    const { issue, owner, site } = await billingAgency();
    vi.spyOn(site.files, 'write').mockImplementationOnce(() =>
      owner.patch('/api/company', { address: '3 New Street' }),
    );

    expect((await issue()).recipient.address).toBe('3 New Street');
    expect(await pdfOf(owner, '/api/invoices/INV-1001')).toContain('3 New Street');
  });

  it('issues nothing and uses no number when the PDF fails', async () => {
    const { withBrokenPdfs, draft, issue, current, office, takeMail, site } = await billingAgency();
    const invoice = await draft();

    expect(await withBrokenPdfs(() => office.post(`invoices/${invoice.id}/issue`))).toBe('503 pdfFailed');

    expect(await current(invoice)).toMatchObject({ status: 'draft', number: null });
    expect([await takeMail(), await site.rows('billingFiles')]).toEqual([[], []]);
    expect((await issue()).number).toBe('INV-1001');
  });

  it('issues once for a repeated key', async () => {
    const { draft, office, takeMail } = await billingAgency();
    const { id } = await draft();
    const send = () => office.post(`invoices/${id}/issue`, undefined, { 'idempotency-key': 'one' });

    expect(await Promise.all([send(), send()])).toEqual(['200', '200']);
    expect(await takeMail()).toHaveLength(2);
  });

  it('gives twenty numbers without a gap to twenty at once, on two instances', async () => {
    const { draft, site, founder } = await billingAgency();
    const second = await createTestApp({ database: site.database, variables: { DATA_DIR: site.settings.dataDir } });
    const elsewhere = Object.assign(second.visitor(), { cookies: founder.cookies });
    const drafts = await Promise.all(Array.from({ length: 20 }, () => draft()));

    const answers = await Promise.all(
      drafts.map(({ id }, index) => (index % 2 ? founder : elsewhere).post(`/api/staff/invoices/${id}/issue`)),
    );

    const numbers = answers.map((answer) => answer.json().number).sort();
    expect(numbers).toEqual(drafts.map((_, index) => `INV-${1001 + index}`));
    for (const number of numbers) expect(await pdfOf(founder, `/api/invoices/${number}`)).toContain(number);
    expect([(await site.rows('billingFiles')).length, await site.rows('pendingUploads')]).toEqual([20, []]);
  }, 120_000);

  it("writes the PDF in the owner's language, and each mail in its reader's", async () => {
    const { issue, owner, takeHeadings } = await billingAgency();
    await owner.patch('/api/account', { language: 'bg' });
    await owner.patch('/api/company', { name: 'Петров & Söhne #1 $x$ [a]' });

    await issue();

    expect(await pdfOf(owner, '/api/invoices/INV-1001')).toMatch(/Фактура.*Петров & Söhne #1 \$x\$ \[a\]/s);
    expect(await takeHeadings()).toEqual(['ana@example.com: Фактура INV-1001', 'bea@example.com: Invoice INV-1001']);
  });

  it('drops the waiting mail of a member who loses their role, and refuses their download', async () => {
    const { issue, owner, billing, takeHeadings } = await billingAgency();
    await issue();

    await owner.patch(`/api/company/members/${await idOf(billing)}`, { role: 'technical' });

    expect(outcome(await billing.get('/api/invoices/INV-1001/pdf'))).toBe('403 roleForbidden');
    expect((await takeHeadings()).filter((mail) => mail.includes('INV-'))).toEqual([
      'ana@example.com: Invoice INV-1001',
    ]);
  });
});
