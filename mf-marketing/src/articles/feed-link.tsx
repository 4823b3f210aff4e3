import { addressInLanguage, feedPath } from '@brace/contract';
import { getSiteSettings, useLanguage, useTranslation } from '@brace/shared-ui/runtime';
import { listingPath } from './article-data.ts';

export function useFeedAddress(): string {
  return addressInLanguage(feedPath(listingPath('blog')), useLanguage());
}

/** In the head, where feed readers look for it. */
export function FeedLink() {
  const { t } = useTranslation();
  const title = `${t('articles.blog.name')} · ${getSiteSettings().name}`;
  return <link rel="alternate" type="application/atom+xml" title={title} href={useFeedAddress()} />;
}
