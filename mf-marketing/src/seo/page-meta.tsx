import type { Language } from '@brace/contract';
import { DocumentTitle } from '@brace/shared-ui';
import { useLocation, useTranslation } from '@brace/shared-ui/runtime';
import { OrganisationData, WebsiteData } from './site-data.tsx';
import { StructuredData } from './structured-data.tsx';
import { usePublicAddress } from './use-public-address.ts';

type Page = 'home' | 'services' | 'about' | 'contact' | 'privacy' | 'terms' | 'search';

/** `trail` is the way from home to this page. */
export function BreadcrumbData({ trail }: { trail: { name: string; path: string; language?: Language }[] }) {
  const { t } = useTranslation();
  const addressOf = usePublicAddress();

  const home = { name: t('home.meta.name'), path: '/', language: undefined };
  const itemListElement = [home, ...trail].map(({ name, path, language }, index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name,
    item: addressOf(path, language),
  }));
  return <StructuredData data={{ '@type': 'BreadcrumbList', itemListElement }} />;
}

export function TitleMeta({ title, description }: { title: string; description: string }) {
  return (
    <>
      <DocumentTitle>{title}</DocumentTitle>
      <meta name="description" content={description} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta name="twitter:title" content={title} />
      <meta name="twitter:description" content={description} />
    </>
  );
}

/** What search engines and link previews read. The shell adds the addresses, the date and the sharing image. */
export function PageMeta({ page }: { page: Page }) {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const { name, title, description, keywords, category } = t(`${page}.meta`, { returnObjects: true });

  return (
    <>
      <TitleMeta title={title} description={description} />
      <meta name="keywords" content={keywords} />
      <meta name="category" content={category} />
      <WebsiteData />
      <OrganisationData />
      <BreadcrumbData trail={page === 'home' ? [] : [{ name, path: pathname }]} />
    </>
  );
}
