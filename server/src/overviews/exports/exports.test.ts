import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { writeCsv } from '../../platform/csv/write-csv.ts';
import { priced, shopOrder } from '../../testing/sample-requests.ts';
import { seedOrders } from '../../testing/seed-orders.ts';
import { createTestOffice } from '../../testing/test-office.ts';

const download = (founder, file) => founder.get(`/api/staff/exports/${file}`);

describe('an export', () => {
  it('opens in Excel with Иван intact, =1+1 and a phone number as text, and a date that it reads', async () => {
    const { office, founder, client } = await createTestOffice();
    await client.enquire({ firstName: 'Иван', lastName: '=1+1', phone: '0888123456', message: 'Say "hi",\nplease' });

    const { headers, rawPayload } = await download(founder, 'enquiries.csv');

    expect(headers['content-disposition']).toContain('attachment; filename="enquiries-2027-03-01.csv"');
    expect(rawPayload.toString().split('\r\n')).toEqual([
      '\uFEFFFirst name,Last name,Email,Language,Phone,Company,Service,Budget,Status,Created (America/New_York),Message',
      `Иван,'=1+1,ana@example.com,English,'0888123456,,Website development,,Open,2027-03-01 09:00:00,"Say ""hi"",\nplease"`,
      '',
    ]);
    expect(await office.read('audit')).toMatchObject([{ action: 'listExported', subjectId: 'enquiries' }]);
  });

  it("uses semicolons with a decimal comma, and the founder's language unless asked for another", async () => {
    const { office, founder, client } = await createTestOffice();
    await client.post('/orders', { ...shopOrder, ...priced('premium') });
    await office.patch('orders/ORD-1001', { amount: 12_500.5 });
    await founder.patch('/api/account', { language: 'de' });

    expect((await download(founder, 'orders.csv?separator=semicolon')).body).toContain(
      ';Ausstehend;12500,50;Festpreis;',
    );
    expect((await download(founder, 'orders.csv?language=en')).body).toContain(',Pending,12500.50,Fixed,');
  });

  it("holds every row that the list's filters match, however many", async () => {
    const { site, founder } = await createTestOffice();
    await seedOrders(site.database, 600, site.clock());
    const countRows = async (file) => new Set((await download(founder, file)).body.trim().split('\r\n')).size - 1;

    expect(await countRows('orders.csv')).toBe(600);
    expect(await countRows('orders.csv?status=pending')).toBe(150);
    expect(await countRows('clients.csv?search=иван')).toBe(60);
  });

  it.each([
    '=A1',
    '+1',
    '-1',
    '@SUM(A1)',
    '\tx',
    '\rx',
    '  =A1',
    '\u00a0+1',
    '\u200b=A1',
    '＝A1',
    '＋1',
    '－1',
    '＠A1',
  ])('writes %j as text', async (id) => {
    const list = { columns: [['Cell', (row) => row.id]], readPage: async ({ before }) => (before ? [] : [{ id }]) };

    expect((await text(writeCsv(list, 'comma'))).replaceAll('"', '')).toContain(`\r\n'${id}\r\n`);
  });
});
