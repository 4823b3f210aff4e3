import { readFile } from 'node:fs/promises';
import { languageCodes } from '@brace/contract';
import { describe, expect, it } from 'vitest';
import { shopOrder } from '../../testing/sample-requests.ts';
import { askForSupport } from '../../testing/support-forms.ts';
import { createTestOffice } from '../../testing/test-office.ts';
import { migrate } from '../database/migrate.ts';
import { search as searchMigration } from '../database/migrations/014-search.ts';
import { migrations } from '../database/migrations/index.ts';

async function searchableOffice() {
  const testOffice = await createTestOffice();
  const find = async (list, search, field) =>
    (await testOffice.office.read(`${list}?search=${encodeURIComponent(search)}`)).map((row) => row[field]).sort();
  return { ...testOffice, find };
}

describe('a search', () => {
  it('ignores accents both ways, knows spelt-out umlauts, and keeps й apart from и', async () => {
    const { client, find } = await searchableOffice();
    const titles = ['José', 'Jose', 'Müller', 'Mueller', 'Łukasz O’Neil', 'Йордан', 'Иордан', 'Пётр', 'Γιώργος'];
    for (const title of titles) await client.post('/orders', { ...shopOrder, title });

    const expected = {
      jose: ['Jose', 'José'],
      'JOSE\u0301': ['Jose', 'José'],
      muller: ['Müller'],
      mueller: ['Mueller', 'Müller'],
      müller: ['Mueller', 'Müller'],
      "lukasz o'neil": ['Łukasz O’Neil'],
      йордан: ['Йордан'],
      иордан: ['Иордан'],
      петр: ['Пётр'],
      ΓΙΩΡΓΟΣ: ['Γιώργος'],
    };
    for (const [search, found] of Object.entries(expected)) {
      expect(await find('orders', search, 'title'), search).toEqual(found);
    }
  });

  it('finds a phone number however either side has typed it', async () => {
    const { client, find } = await searchableOffice();
    const searchesByPhone = {
      '+359 88 123 4567': ['359881234567', '088 123-4567', '00359881234567', '\u202a+359 881 234 567\u202c', '1234567'],
      '(555) 010-0199': ['5550100199', '555.010.0199', '+1 555 010 0199', 'jose 555 0100199', '0100199'],
      '+49 (0)30 / 901820': ['+4930901820', '030901820', '49030901820'],
      '0888 76 54 32': ['0888765432', '+359888765432'],
    };
    for (const phone of Object.keys(searchesByPhone)) await client.enquire({ firstName: 'José', phone });

    for (const [phone, searches] of Object.entries(searchesByPhone)) {
      for (const search of searches) expect(await find('enquiries', search, 'phone'), search).toEqual([phone]);
    }
    expect(await find('enquiries', '+359871234567', 'phone')).toEqual([]);
  });

  it.each(languageCodes)('finds an order by the names that the list gives it in %s', async (language) => {
    const { site, client, find } = await searchableOffice();
    const locale = new URL(`../../../../shared-ui/src/orders/locales/${language}.json`, import.meta.url);
    const shown = JSON.parse(await readFile(locale, 'utf8'));
    const order = async (category, tier, title) => {
      const amount = site.settings.site.prices[tier];
      return (await client.post('/orders', { ...shopOrder, category, tier, title, amount })).json().data.orderNumber;
    };
    const orderNumber = await order('web-dev', 'basic', 'Shop');
    const support = await order('support', 'hours5', `Shop (${orderNumber})`);
    const supportTitle = shown.supportTitle.replace('{{project}}', 'Shop').replace('{{orderNumber}}', orderNumber);

    const expected = { [supportTitle]: support, [shown.services['web-dev']]: orderNumber };
    for (const tier of ['webApp', 'network', 'comprehensive']) {
      expected[shown.tiers[tier]] = await order('pentest', tier, '');
    }
    for (const [search, found] of Object.entries(expected)) {
      expect(await find('orders', search, 'orderNumber'), search).toEqual([found]);
    }
  });

  it('finds the records that an earlier release has stored with their accents', async () => {
    const { site, client, find } = await searchableOffice();
    await client.patch('/api/account', { firstName: 'José' });
    await client.post('/orders', { ...shopOrder, title: 'Café' });
    await client.enquire({ phone: '088 123 4567' });
    await askForSupport(client);
    for (const table of ['users', 'orders', 'enquiries', 'supportRequests']) {
      await site.database.updateTable(table).set({ searchText: 'josé café' }).execute();
    }
    await site.database.deleteFrom('migrations').where('name', '=', searchMigration.name).execute();

    await migrate(site.database, migrations);

    const searches = { clients: 'jose', orders: 'cafe', enquiries: '0881234567', 'support-requests': 'basket' };
    for (const [list, search] of Object.entries(searches)) expect(await find(list, search, 'id'), list).toHaveLength(1);
  });
});
