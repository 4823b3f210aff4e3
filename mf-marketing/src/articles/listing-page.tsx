import { ButtonAnchor, ButtonLink, Icon } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { Rss } from 'lucide';
import { ClosingInvitation } from '../sections/closing-invitation.tsx';
import { BreadcrumbData, TitleMeta } from '../seo/page-meta.tsx';
import { OrganisationData } from '../seo/site-data.tsx';
import { ArticleCards } from './article-cards.tsx';
import { type ListingData, listingPath } from './article-data.ts';
import { FeedLink, useFeedAddress } from './feed-link.tsx';
import styles from './listing.module.css';

function Pagination({ kind, page, pageCount }: ListingData) {
  const { t } = useTranslation();
  return (
    <nav className={styles.pagination} aria-label={t('articles.pagination')}>
      {page > 1 && (
        <ButtonLink to={listingPath(kind, page - 1)} variant="secondary" rel="prev">
          {t('articles.newer')}
        </ButtonLink>
      )}
      <p className={styles.position}>{t('articles.position', { page, pageCount })}</p>
      {page < pageCount && (
        <ButtonLink to={listingPath(kind, page + 1)} variant="secondary" rel="next">
          {t('articles.older')}
        </ButtonLink>
      )}
    </nav>
  );
}

/** One page of the blog or of the case studies. It exists only while there is something to list. */
export default function ListingPage({ data: listing }: { data: ListingData }) {
  const { t } = useTranslation();
  const feedAddress = useFeedAddress();
  const { kind, page, pageCount, articles } = listing;
  const { name, description } = t(`articles.${kind}`, { returnObjects: true });
  const title = page === 1 ? name : `${name} · ${t('articles.position', { page, pageCount })}`;

  return (
    <>
      <div className={styles.page}>
        <header className={styles.top}>
          <div className={styles.heading}>
            <h1 className={styles.title}>{name}</h1>
            <p className={styles.lead}>{description}</p>
          </div>
          {kind === 'blog' && (
            <ButtonAnchor href={feedAddress} variant="secondary">
              <Icon icon={Rss} size={18} />
              {t('articles.feed')}
            </ButtonAnchor>
          )}
        </header>
        <ArticleCards articles={articles} isIndex />
        {pageCount > 1 && <Pagination {...listing} />}
      </div>
      <ClosingInvitation />
      <TitleMeta title={title} description={description} />
      {kind === 'blog' && <FeedLink />}
      <OrganisationData />
      <BreadcrumbData trail={[{ name, path: listingPath(kind) }]} />
    </>
  );
}
