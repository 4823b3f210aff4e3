import { addressInLanguage } from '@brace/contract';
import { getSiteSettings, useTranslation } from '@brace/shared-ui/runtime';
import { BreadcrumbData, TitleMeta } from '../seo/page-meta.tsx';
import { OrganisationData, organisationId } from '../seo/site-data.tsx';
import { StructuredData } from '../seo/structured-data.tsx';
import { type ArticleData, listingPath } from './article-data.ts';
import { FeedLink } from './feed-link.tsx';

function PostData({ article }: { article: ArticleData }) {
  const { kind, path, language, title, description, date, updated = date, author, sharingImage } = article;
  const { name, url } = getSiteSettings();
  const agency = { '@type': 'Organization', '@id': organisationId(), name, url: `${url}/` };

  const post = {
    '@type': kind === 'blog' ? 'BlogPosting' : 'Article',
    headline: title,
    description,
    image: url + sharingImage,
    datePublished: date,
    dateModified: updated,
    inLanguage: language,
    author: author ? { '@type': 'Person', name: author } : agency,
    publisher: agency,
    mainEntityOfPage: url + addressInLanguage(path, language),
  };
  return (
    <>
      <meta property="article:published_time" content={date} />
      <meta property="article:modified_time" content={updated} />
      <StructuredData data={post} />
    </>
  );
}

export function ArticleMeta({ article }: { article: ArticleData }) {
  const { t } = useTranslation();
  const { kind, path, language, title, description } = article;
  const index = kind === 'pages' ? [] : [{ name: t(`articles.${kind}.name`), path: listingPath(kind) }];

  return (
    <>
      <TitleMeta title={title} description={description} />
      {kind === 'blog' && <FeedLink />}
      {kind !== 'pages' && <PostData article={article} />}
      <OrganisationData />
      <BreadcrumbData trail={[...index, { name: title, path, language }]} />
    </>
  );
}
