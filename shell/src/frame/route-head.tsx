import { addressInLanguage, brandImages, locales, sharingImageSize } from '@brace/contract';
import { useLanguage } from '@brace/shared-ui/runtime';
import { usePageContent, usePagePath } from '../content/use-page-content.ts';
import type { RemoteRoute } from '../routing/current-route.ts';
import { useSite } from '../site-context.ts';

/** The head tags that follow from a route's declaration and the settings. Titles and descriptions are the page's own. */
export function RouteHead({ current }: { current?: RemoteRoute }) {
  const { settings } = useSite();
  const chosenLanguage = useLanguage();
  const article = usePageContent()?.article;
  const path = usePagePath();
  if (!current?.route.indexed) return <meta name="robots" content="noindex" />;

  // To a reader of another language, an article is shown in one of its own, and that is the variant to name.
  const language = article?.language ?? chosenLanguage;
  const languages = settings.languages.filter((code) => article?.languages.includes(code) ?? true);
  const addressIn = (variant = language) => settings.url + addressInLanguage(path, variant);
  const image = settings.url + (article?.image ?? brandImages.sharing);
  return (
    <>
      <link rel="canonical" href={addressIn()} />
      {languages.map((code) => (
        <link key={code} rel="alternate" hrefLang={code} href={addressIn(code)} />
      ))}
      <link rel="alternate" hrefLang="x-default" href={addressIn(languages[0])} />
      <meta property="og:type" content={article?.published ? 'article' : 'website'} />
      <meta property="og:url" content={addressIn()} />
      <meta property="og:site_name" content={settings.name} />
      <meta property="og:locale" content={`${language}_${locales[language].countryCode}`} />
      <meta property="og:image" content={image} />
      <meta property="og:image:width" content={String(sharingImageSize.width)} />
      <meta property="og:image:height" content={String(sharingImageSize.height)} />
      <meta property="og:image:alt" content={article?.imageAlt ?? settings.name} />
      <meta name="twitter:card" content="summary_large_image" />
      <meta name="twitter:image" content={image} />
      <meta name="last-modified" content={article?.modified ?? current.remote.publishedAt} />
    </>
  );
}
