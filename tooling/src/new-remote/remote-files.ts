import { apiLevel, type Language, languageCodes } from '@brace/contract';
import { sampleScreens } from './sample-screens.ts';

const firstWords: Record<Language, { subtitle: string; open: string }> = {
  en: { subtitle: 'This page is on its way.', open: 'Open' },
  es: { subtitle: 'Esta página está en preparación.', open: 'Abrir' },
  de: { subtitle: 'Diese Seite ist in Vorbereitung.', open: 'Öffnen' },
  bg: { subtitle: 'Тази страница се подготвя.', open: 'Отваряне' },
};

function packageFile(slug: string) {
  return {
    name: `@brace/mf-${slug}`,
    private: true,
    type: 'module',
    scripts: { build: 'rspack build' },
    dependencies: {
      '@brace/contract': 'workspace:*',
      '@brace/shared-ui': 'workspace:*',
      lucide: 'catalog:',
      react: 'catalog:',
    },
    devDependencies: {
      '@brace/tooling': 'workspace:*',
      '@rspack/cli': 'catalog:',
      '@rspack/core': 'catalog:',
      '@types/react': 'catalog:',
      i18next: 'catalog:',
    },
  };
}

const rspackConfig = (slug: string) => `import { remotePreset } from '@brace/tooling';
import { remote } from './src/remote.ts';

export default remotePreset('mf-${slug}', remote);
`;

const declaration = (slug: string, title: string) => `import type { RemoteDeclaration } from '@brace/contract';
import { Puzzle } from 'lucide';

const labels = { ${languageCodes.map((language) => `${language}: '${title}'`).join(', ')} };

export const remote: RemoteDeclaration = {
  apiLevel: ${apiLevel},
  routes: [
    { path: '/${slug}', page: './start/start-page.tsx', layout: 'plain', guard: 'public', prerender: true, indexed: false },
    {
      path: '/dashboard/${slug}/:orderNumber',
      page: './order/order-page.tsx',
      layout: 'portal',
      guard: 'signedIn',
      prerender: false,
      indexed: false,
      // The gate opens the page for each of the demo's orders.
      records: { list: '/orders' },
    },
    { path: '/office/${slug}', page: './office/office-page.tsx', layout: 'office', guard: 'staff', prerender: false, indexed: false },
  ],
  menu: [
    { area: 'footerCompany', position: 100, to: '/${slug}', labels },
    { area: 'office', position: 100, to: '/office/${slug}', icon: Puzzle, labels },
  ],
  // The page keeps \`height\` pixels free for each, so that nothing moves when it arrives.
  fillings: [
    { slot: 'dashboard.cards', component: './dashboard/dashboard-filling.tsx', position: 100, height: 140 },
    { slot: 'order.panels', component: './order/order-filling.tsx', position: 100, height: 140 },
  ],
};
`;

const wordTypes = `import type { PackageWords } from '@brace/shared-ui';
import type words from './locales/en.json';

declare module 'i18next' {
  interface CustomTypeOptions extends PackageWords<typeof words> {}
}
`;

/** The files of a new remote, by path. An object is written as JSON. */
export function remoteFiles(slug: string): Record<string, string | object> {
  const title = slug.charAt(0).toUpperCase() + slug.slice(1).replaceAll('-', ' ');
  const locales = languageCodes.map((language) => [
    `src/locales/${language}.json`,
    { title, forOrder: `${title}: {{orderNumber}}`, ...firstWords[language] },
  ]);

  return {
    'package.json': packageFile(slug),
    'tsconfig.json': { extends: '../tsconfig.base.json' },
    'rspack.config.ts': rspackConfig(slug),
    'src/remote.ts': declaration(slug, title),
    'src/i18next.d.ts': wordTypes,
    ...sampleScreens(slug),
    ...Object.fromEntries(locales),
  };
}
