import { ButtonLink, Icon } from '@brace/shared-ui';
import { Link, useTranslation } from '@brace/shared-ui/runtime';
import { ArrowRight } from 'lucide';
import type { HomeData } from '../articles/article-data.ts';
import { ClosingInvitation } from '../sections/closing-invitation.tsx';
import { Hero } from '../sections/hero.tsx';
import { NumberedPoints } from '../sections/numbered-points.tsx';
import { Promises } from '../sections/promises.tsx';
import { Section } from '../sections/section.tsx';
import { PageMeta } from '../seo/page-meta.tsx';
import { ExampleProject } from './example-project.tsx';
import styles from './home.module.css';
import { Offerings } from './offerings.tsx';
import { RecentWork } from './recent-work.tsx';

/** It has `data` only while there are articles. */
export default function HomePage({ data }: { data?: HomeData }) {
  const { t } = useTranslation();

  return (
    <>
      <Hero
        eyebrow={t('home.hero.eyebrow')}
        title={t('home.hero.title')}
        subtitle={t('home.hero.subtitle')}
        actions={
          <>
            <ButtonLink to="/services" variant="accent" size="large">
              {t('home.hero.services')}
              <Icon icon={ArrowRight} size={18} />
            </ButtonLink>
            <ButtonLink to="/contact" variant="outline" size="large">
              {t('actions.contact')}
            </ButtonLink>
            <p className={styles.freeCall}>
              <Link to="/contact#consultation">{t('home.hero.contact')}</Link>
            </p>
          </>
        }
        illustration={<ExampleProject />}
        footer={<Promises />}
      />
      <Section tone="tinted" eyebrow={t('home.offerings.eyebrow')} title={t('home.offerings.title')}>
        <Offerings />
      </Section>
      <Section split eyebrow={t('home.why.eyebrow')} title={t('home.why.title')}>
        <NumberedPoints points={t('home.why.points', { returnObjects: true })} />
      </Section>
      {data && <RecentWork {...data} />}
      <ClosingInvitation />
      <PageMeta page="home" />
    </>
  );
}
