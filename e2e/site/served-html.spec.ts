import { demoClient, logInByApi } from '../support/accounts.ts';
import { expect, test } from '../support/fixtures.ts';
import { crawl, languages, marketingWords, publicPages, publishedContent } from '../support/public-pages.ts';
import { main } from '../support/screens.ts';

/** A text from the end of each page, to show that all of it is there. */
const lastWords = {
  home: (words) => words.home.closing.text,
  services: (words) => words.services.closing.text,
  about: (words) => words.about.closing.title,
  contact: (words) => words.contact.faq.items.ownership.answer,
  privacy: (words) => words.privacy.points.changes.text,
  terms: (words) => words.terms.points.ending.subpoints.changes,
  search: (words) => words.terms.meta.name,
};

const inLanguage = (address, language) => (language === 'en' ? address : `${address}?lang=${language}`);

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  for (const language of languages) {
    test(`every public page comes whole in ${language}, with what search engines and link previews read`, async ({
      page,
      portal,
    }) => {
      const words = marketingWords(language);

      for (const [path, name] of Object.entries(publicPages)) {
        await test.step(path, async () => {
          const { title, keywords, category } = words[name].meta;
          const description = words[name].meta.description.replace('{{agency}}', 'Brace Studio');
          const canonical = inLanguage(portal.url + path, language);
          await page.goto(canonical);
          const { tags, data } = await crawl(page);

          await expect(page.locator('html')).toHaveAttribute('lang', language);
          await expect(main(page)).toContainText(lastWords[name](words));
          await expect(main(page)).not.toContainText(/{{|\*|<\/?\w+>/);
          expect(tags.robots).toBeUndefined();
          expect(tags).toMatchObject({
            title: [`${title} · Brace Studio`],
            description: [description],
            keywords: [keywords],
            category: [category],
            canonical: [canonical],
            ...Object.fromEntries(languages.map((code) => [code, [inLanguage(portal.url + path, code)]])),
            'x-default': [portal.url + path],
            'last-modified': [expect.stringMatching(/^\d{4}-\d\d-\d\dT/)],
            'og:url': [canonical],
            'og:title': [title],
            'og:description': [description],
            'og:image': [`${portal.url}/brand/sharing.png`],
            'twitter:card': ['summary_large_image'],
            'twitter:title': [title],
            'twitter:image': [`${portal.url}/brand/sharing.png`],
          });
          expect(data.BreadcrumbList[0].itemListElement.at(-1)).toMatchObject({
            name: words[name].meta.name,
            item: canonical,
          });
          expect(data.WebSite[0].potentialAction.target).toContain('/search?q={search_term_string}');
          expect(data.Organization[0].contactPoint.hoursAvailable).toMatchObject({ opens: '09:00', closes: '18:00' });
        });
      }
    });
  }

  test('the services carry their offers in dollars, and the FAQ its answers', async ({ page }) => {
    await page.goto('/services');
    const offers = (await crawl(page)).data.Service.map((service) =>
      service.offers.map((offer) => `${offer.price} ${offer.priceCurrency}`),
    );
    expect(offers).toEqual([
      ['2500 USD', '5000 USD', '10000 USD'],
      ['3500 USD', '2500 USD', '5000 USD'],
      ['500 USD', '900 USD', '1600 USD', '150 USD'],
    ]);

    await page.goto('/contact');
    const { mainEntity } = (await crawl(page)).data.FAQPage[0];
    await expect(page.locator('summary')).toHaveText(mainEntity.map(({ name }) => name));
    expect(mainEntity[0].acceptedAnswer.text).toContain('$2,500');
  });
});

test('the sitemap lists each public page in each language, and nothing else', async ({ request, portal }) => {
  const sitemap = await (await request.get('/sitemap.xml')).text();
  const listed = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address);
  const { paths } = publishedContent();

  expect(listed.filter((address) => !paths.includes(new URL(address).pathname))).toEqual(
    Object.keys(publicPages).flatMap((path) => languages.map((code) => inLanguage(portal.url + path, code))),
  );
});

test('robots.txt names the sitemap and keeps crawlers out of the portal', async ({ request, portal }) => {
  const lines = (await (await request.get('/robots.txt')).text()).split('\n');

  expect(lines).toEqual(expect.arrayContaining(['Disallow: /dashboard/orders', `Sitemap: ${portal.url}/sitemap.xml`]));
  expect(lines).not.toContain('Disallow: /');
});

test('private pages are noindex, and a signed-in route is the same frame for everybody', async ({ page, request }) => {
  await logInByApi(page, demoClient);

  for (const path of ['/login', '/register', '/dashboard', '/dashboard/orders']) {
    const html = await (await page.request.get(path)).text();
    expect(html).toBe(await (await request.get(path)).text());
    expect(html).toContain('name="robots" content="noindex"');
  }
});
