import { Alert, useDayFormat, useLanguageName } from '@brace/shared-ui';
import { Link, useLanguage, useTranslation } from '@brace/shared-ui/runtime';
import { ClosingInvitation } from '../sections/closing-invitation.tsx';
import styles from './article.module.css';
import { type ArticleData, listingPath } from './article-data.ts';
import { ArticleFacts } from './article-facts.tsx';
import { ArticleMeta } from './article-meta.tsx';
import { Photo } from './photo.tsx';
import { columnWidth, Prose } from './prose.tsx';

function Heading({ article }: { article: ArticleData }) {
  const { t } = useTranslation();
  const { day } = useDayFormat();
  const { kind, language, title, description, date, updated, author, isDraft } = article;

  return (
    <header className={styles.heading}>
      {kind !== 'pages' && (
        <Link to={listingPath(kind)} className={styles.index}>
          {t(`articles.${kind}.name`)}
        </Link>
      )}
      <h1 className={styles.title} lang={language}>
        {title}
      </h1>
      <p className={styles.lead} lang={language}>
        {description}
      </p>
      <ArticleFacts date={date} isDraft={isDraft}>
        {author && <span>{author}</span>}
        {date && updated && updated !== date && (
          <span suppressHydrationWarning>{t('articles.updated', { date: day(updated) })}</span>
        )}
      </ArticleFacts>
    </header>
  );
}

/** A post, a case study or a campaign page. */
export default function ArticlePage({ data: article }: { data: ArticleData }) {
  const { t } = useTranslation();
  const { language, cover, body } = article;
  const nameOf = useLanguageName();
  const isInOtherLanguage = useLanguage() !== language;

  return (
    <div className={styles.page}>
      <article className={styles.article}>
        {isInOtherLanguage && <Alert tone="info">{t('articles.untranslated', { language: nameOf(language) })}</Alert>}
        <Heading article={article} />
        {cover && <Photo photo={cover} shownWidth={columnWidth} isAboveFold className={styles.cover} />}
        <Prose key={language} body={body} language={language} />
      </article>
      <ClosingInvitation />
      <ArticleMeta article={article} />
    </div>
  );
}
