import { formWords, type RemoteDeclaration } from '@brace/contract';
import { type Collection, listingPath } from './articles/article-data.ts';

const about = { en: 'About', es: 'Nosotros', de: 'Über uns', bg: 'За нас' };
const contact = { en: 'Contact', es: 'Contacto', de: 'Kontakt', bg: 'Контакти' };

export const collectionLabels = {
  'case-studies': { en: 'Case studies', es: 'Proyectos', de: 'Projekte', bg: 'Проекти' },
  blog: { en: 'Blog', es: 'Blog', de: 'Blog', bg: 'Блог' },
};

const publicPage = { guard: 'public', prerender: true, indexed: true } as const;

const legalWords = ['terms.points', 'privacy.points'];
// They omit the same words, so a move between them fetches none.
const readingPage = { ...publicPage, layout: 'hero' as const, unusedWords: [...formWords, ...legalWords] };
const legalPage = { ...publicPage, layout: 'plain' as const, unusedWords: [...formWords, 'articles'] };

// An article's HTML holds its text twice, as markup and as data, so it leaves the other pages' words out.
const contentPage = {
  ...publicPage,
  layout: 'plain' as const,
  hasContent: true,
  unusedWords: [...readingPage.unusedWords, 'services', 'about', 'contact', 'consultation'],
};
const articlePage = { ...contentPage, page: './articles/article-page.tsx' };
const listingPage = { ...contentPage, page: './articles/listing-page.tsx' };

export const remote: RemoteDeclaration = {
  apiLevel: 7,
  tierRole: 'advertises',
  routes: [
    { ...readingPage, path: '/', page: './home/home-page.tsx' },
    { ...readingPage, path: '/services', page: './services/services-page.tsx' },
    { ...readingPage, path: '/about', page: './about/about-page.tsx' },
    { ...publicPage, path: '/contact', page: './contact/contact-page.tsx', layout: 'hero', unusedWords: legalWords },
    { ...legalPage, path: '/privacy-policy', page: './legal/privacy-page.tsx' },
    { ...legalPage, path: '/terms-of-service', page: './legal/terms-page.tsx' },
    { ...publicPage, path: '/search', page: './search/search-page.tsx', layout: 'plain', unusedWords: formWords },
    {
      path: '/cancel-consultation',
      page: './consultation/cancel-consultation-page.tsx',
      layout: 'plain',
      guard: 'public',
      prerender: false,
      indexed: false,
    },
  ],
  contentPages: [articlePage.page, listingPage.page],
  menu: [
    { area: 'header', position: 10, to: '/', labels: { en: 'Home', es: 'Inicio', de: 'Start', bg: 'Начало' } },
    {
      area: 'header',
      position: 20,
      to: '/services',
      labels: { en: 'Services', es: 'Servicios', de: 'Leistungen', bg: 'Услуги' },
    },
    { area: 'header', position: 30, to: '/about', labels: about },
    { area: 'header', position: 40, to: '/contact', labels: contact },
    {
      area: 'footerServices',
      position: 10,
      to: '/services#website',
      labels: { en: 'Website development', es: 'Desarrollo web', de: 'Webentwicklung', bg: 'Изработка на сайтове' },
    },
    {
      area: 'footerServices',
      position: 20,
      to: '/services#security',
      labels: {
        en: 'Penetration testing',
        es: 'Pruebas de penetración',
        de: 'Penetrationstests',
        bg: 'Тестове за проникване',
      },
    },
    {
      area: 'footerServices',
      position: 30,
      to: '/services#support',
      labels: { en: 'Technical support', es: 'Soporte técnico', de: 'Technischer Support', bg: 'Техническа поддръжка' },
    },
    { area: 'footerCompany', position: 10, to: '/about', labels: about },
    { area: 'footerCompany', position: 20, to: '/contact', labels: contact },
    {
      area: 'footerCompany',
      position: 30,
      to: '/search',
      labels: { en: 'Search', es: 'Buscar', de: 'Suche', bg: 'Търсене' },
    },
    {
      area: 'footerLegal',
      position: 10,
      to: '/privacy-policy',
      labels: { en: 'Privacy Policy', es: 'Política de privacidad', de: 'Datenschutz', bg: 'Поверителност' },
    },
    {
      area: 'footerLegal',
      position: 20,
      to: '/terms-of-service',
      labels: { en: 'Terms of Service', es: 'Términos del servicio', de: 'AGB', bg: 'Общи условия' },
    },
  ],
};

/** The routes and the menu, once `src/content` has articles in these collections, and these campaign pages. */
export function withContent(filled: Collection[], campaignPaths: string[]): Pick<RemoteDeclaration, 'routes' | 'menu'> {
  const routes = remote.routes.map((route) =>
    ['/', '/search'].includes(route.path) ? { ...route, hasContent: true } : route,
  );
  const menu = [...remote.menu];

  for (const [index, kind] of filled.entries()) {
    const to = listingPath(kind);
    const [article, laterPages] = [`${to}/:slug`, `${to}/page/:number`];
    const entry = { to, labels: collectionLabels[kind] };
    routes.push({ ...listingPage, path: to }, { ...listingPage, path: laterPages }, { ...articlePage, path: article });
    menu.push(
      { ...entry, area: 'header', position: 24 + index, alsoCurrentOn: [article, laterPages] },
      { ...entry, area: 'footerCompany', position: 14 + index },
    );
  }
  return { routes: [...routes, ...campaignPaths.map((path) => ({ ...articlePage, path }))], menu };
}
