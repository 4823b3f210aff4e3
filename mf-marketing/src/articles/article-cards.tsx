import { useLanguageName } from '@brace/shared-ui';
import { Link, useLanguage, useTranslation } from '@brace/shared-ui/runtime';
import styles from './article-cards.module.css';
import type { Summary } from './article-data.ts';
import { ArticleFacts } from './article-facts.tsx';
import { Photo } from './photo.tsx';

const cardWidth = 380;

interface ArticleCardsProps {
  articles: Summary[];
  /** An index has the cards right under its title, and of one kind. Elsewhere they are part of a section. */
  isIndex?: boolean;
}

export function ArticleCards({ articles, isIndex }: ArticleCardsProps) {
  const { t } = useTranslation();
  const readersLanguage = useLanguage();
  const nameOf = useLanguageName();
  const Title = isIndex ? 'h2' : 'h3';

  return (
    <ul className={styles.cards}>
      {articles.map(({ path, kind, language, title, description, photo, ...facts }, index) => (
        <li key={path} className={styles.card}>
          {photo && (
            <Photo
              photo={{ ...photo, alt: '' }}
              shownWidth={cardWidth}
              isAboveFold={isIndex && index === 0}
              className={styles.photo}
            />
          )}
          <div className={styles.words}>
            {!isIndex && kind !== 'pages' && <p className={styles.kind}>{t(`articles.${kind}.one`)}</p>}
            <Title className={styles.title} lang={language}>
              <Link to={path}>{title}</Link>
            </Title>
            <p className={styles.description} lang={language}>
              {description}
            </p>
            <ArticleFacts {...facts}>
              {language !== readersLanguage && <span>{t('articles.inLanguage', { language: nameOf(language) })}</span>}
            </ArticleFacts>
          </div>
        </li>
      ))}
    </ul>
  );
}
