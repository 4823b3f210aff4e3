import { tiers } from '@brace/contract';
import { describe, expect, it } from 'vitest';
import { deployableSite, saying, shop } from '../../testing/deployable-site.ts';
import { menuEntryTo, routeTo } from '../../testing/test-packages.ts';

const card = { slot: 'dashboard.cards', component: 'card', position: 10, height: 100 };
const dashboard = routeTo('/dashboard', { guard: 'signedIn', slots: ['dashboard.cards'] });

describe('the gate', () => {
  it.each([
    ['a menu entry that leads nowhere', { menu: [menuEntryTo('/shpo#top')] }, 'entry for /shpo#top, which no route'],
    ['a filling for a slot that no page has', { fillings: [card] }, 'fills the slot dashboard.cards, which no page'],
    [
      'an office tab beside an office that draws its own',
      { routes: [routeTo('/office')], menu: [menuEntryTo('/office', { area: 'office' })] },
      'mf-shop does not use the office layout',
    ],
  ])('refuses %s', async (_, changes, cause) => {
    const site = await deployableSite();
    const before = await site.client.overview();

    await expect(site.release({ ...shop, ...changes })).rejects.toThrow(cause);

    expect(await site.client.overview()).toEqual(before);
  });

  it("refuses a release that takes away what another remote's entry or filling needs", async () => {
    const site = await deployableSite();
    await site.release({ routes: [dashboard, routeTo('/items/:id')] });
    await site.release({ ...shop, menu: [menuEntryTo('/items/7?tab=all')], fillings: [card] });

    await expect(site.release(saying('Bare'))).rejects.toThrow(/mf-shop has a menu entry.*; mf-shop fills the slot/);
  });

  it('holds up no rollback, start or unrelated release for what a rollback has left loose', async () => {
    const site = await deployableSite();
    await site.release({ routes: [routeTo('/'), dashboard] });
    await site.release({ ...shop, menu: [menuEntryTo('/dashboard')], fillings: [card] });

    await site.client.rollBack('mf-home', '');
    expect((await site.publish({ name: 'Agency' })).warning).toBeUndefined();
    await site.release(saying('Unrelated'));

    expect(await site.textOf('/')).toBe('Unrelated');
  });

  it("has the browser open a released filling's page too, with its records", async () => {
    const site = await deployableSite();
    const records = { list: '/orders', query: '?order=:orderNumber' };
    await site.release({ routes: [routeTo('/'), routeTo('/other', { guard: 'signedIn' }), { ...dashboard, records }] });

    const preview = await site.client.preview({
      ...(await site.stage({ ...shop, fillings: [card] })),
      isListed: false,
    });

    expect(preview.routes).toEqual([{ path: '/shop', guard: 'public' }]);
    expect(preview.screens).toEqual([{ path: '/dashboard', guard: 'signedIn', records }]);
  });
});

describe('a new tier', () => {
  const [added, ...known] = tiers;
  const remotes = {
    marketing: (list) => ({ name: 'mf-home', tierRole: 'advertises', tiers: list }),
    orders: (list) => ({ ...shop, tierRole: 'sells', tiers: list }),
    office: (list) => ({ name: 'mf-office', paths: ['/office'], tiers: list }),
  };
  const names = ['mf-home', 'mf-shop', 'mf-office', 'mf-blog'];

  it('goes live where orders are shown, then in the form, then on the price list', async () => {
    const site = await deployableSite(names);
    for (const remote of [remotes.office, remotes.orders, remotes.marketing]) await site.release(remote(known));
    await site.release({ name: 'mf-blog', paths: ['/blog'] });

    await expect(site.release(remotes.marketing(tiers))).rejects.toThrow(
      new RegExp(`^mf-home advertises the tier ${added}, which is not known yet to mf-office, mf-shop$`),
    );
    await expect(site.release(remotes.orders(tiers))).rejects.toThrow(/sells the tier \w+, .* to mf-office$/);
    for (const remote of [remotes.office, remotes.orders, remotes.marketing]) await site.release(remote(tiers));

    await expect(site.release(remotes.office(known))).rejects.toThrow('not known yet to mf-office');
  });

  it('waits for the server, and for remotes of release 0.1.0', async () => {
    const site = await deployableSite(names);
    await site.release(remotes.office(undefined));

    await expect(site.release(remotes.marketing(['basic', 'platinum']))).rejects.toThrow(
      /^mf-home advertises the tier platinum, which is not known yet to the server, mf-office$/,
    );
  });
});
