import { addressInLanguage, brandImages, defaultLanguage, locales, sharingImageSize } from '@brace/contract';
import { useLanguage } from '@brace/shared-ui/runtime';
import type { RemoteRoute } from '../routing/current-route.ts';
import { useSite } from '../site-context.ts';

/** The head tags that follow from a route's declaration and the settings. Titles and descriptions are the page's own. */
export function RouteHead({ current }: { current?: RemoteRoute }) {
  const { settings } = useSite();
  const language = useLanguage();
  if (!current?.route.indexed) return <meta name="robots" content="noindex" />;

  const addressIn = (variant = language) => settings.url + addressInLanguage(current.route.path, variant);
  const image = settings.url + brandImages.sharing;
  return (
    <>
      <link rel="canonical" href={addressIn()} />
      {settings.languages.map((code) => (
        <link key={code} rel="alternate" hrefLang={code} href={addressIn(code)} />
      ))}
      <link rel="alternate" hrefLang="x-default" href={addressIn(defaultLanguage)} />
      <meta property="og:type" content="website" />
      <meta property="og:url" content={addressIn()} />
      <meta property="og:site_name" content={settings.name} />
      <meta property="og:locale" content={`${language}_${locales[language].countryCode}`} />
      <meta property="og:image" content={image} />
      <meta property="og:image:width" content={String(sharingImageSize.width)} />
      <meta property="og:image:height" content={String(sharingImageSize.height)} />
      <meta property="og:image:alt" content={settings.name} />
      <meta name="twitter:card" content="summary_large_image" />
      <meta name="twitter:image" content={image} />
      <meta name="last-modified" content={current.remote.publishedAt} />
    </>
  );
}
