import { EmailLink, RichText } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { Reveal } from '../motion/reveal.tsx';
import { ClosingInvitation } from '../sections/closing-invitation.tsx';
import { Hero } from '../sections/hero.tsx';
import { NumberedPoints } from '../sections/numbered-points.tsx';
import { Promises } from '../sections/promises.tsx';
import { Section } from '../sections/section.tsx';
import { PageMeta } from '../seo/page-meta.tsx';
import styles from './about.module.css';
import { BothEnds } from './both-ends.tsx';
import { Team } from './team.tsx';
import { Values } from './values.tsx';

export default function AboutPage() {
  const { t } = useTranslation();
  const { hero, story, team, values, reasons, closing } = t('about', { returnObjects: true });
  const invitation = <RichText text={closing.text} tags={{ email: <EmailLink className={styles.email} /> }} />;

  return (
    <>
      <Hero {...hero} illustration={<BothEnds />} footer={<Promises />} />
      <Section id="story" split eyebrow={story.eyebrow} title={story.title}>
        <Reveal className={styles.story}>
          {Object.entries(story.paragraphs).map(([key, text]) => (
            <p key={key}>{text}</p>
          ))}
        </Reveal>
      </Section>
      <Section id="team" tone="tinted" eyebrow={team.eyebrow} title={team.title}>
        <Team />
      </Section>
      <Section id="values" eyebrow={values.eyebrow} title={values.title}>
        <Values />
      </Section>
      <Section id="reasons" split eyebrow={reasons.eyebrow} title={reasons.title}>
        <NumberedPoints points={reasons.points} />
      </Section>
      <ClosingInvitation title={closing.title} text={invitation} />
      <PageMeta page="about" />
    </>
  );
}
