import { ButtonLink } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { ArticleCards } from '../articles/article-cards.tsx';
import { type HomeData, listingPath } from '../articles/article-data.ts';
import { FeedLink } from '../articles/feed-link.tsx';
import { Section } from '../sections/section.tsx';
import styles from './home.module.css';

export function RecentWork({ recent, collections }: HomeData) {
  const { t } = useTranslation();
  const [leading] = collections;
  if (!leading) return null;

  return (
    <Section id="recent" eyebrow={t(`articles.${leading}.name`)} title={t(`articles.${leading}.recent`)}>
      <ArticleCards articles={recent} />
      <div className={styles.indexes}>
        {collections.map((kind) => (
          <ButtonLink key={kind} to={listingPath(kind)} variant="secondary">
            {t(`articles.${kind}.all`)}
          </ButtonLink>
        ))}
      </div>
      {collections.includes('blog') && <FeedLink />}
    </Section>
  );
}
