import { may } from '@brace/contract';
import { useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { Consultation } from '../consultation/consultation.tsx';
import { Hero } from '../sections/hero.tsx';
import { Section } from '../sections/section.tsx';
import { Steps } from '../sections/steps.tsx';
import { PageMeta } from '../seo/page-meta.tsx';
import { ContactCards } from './contact-cards.tsx';
import { Enquiry } from './enquiry.tsx';
import { Faq } from './faq.tsx';
import { SupportPanel } from './support-panel.tsx';

export default function ContactPage() {
  const { t } = useTranslation();
  const hasSupport = useAuth((auth) => may(auth.user, 'projects'));
  const { hero, form, meeting, process, faq } = t('contact', { returnObjects: true });

  return (
    <>
      <Hero {...hero} actions={hasSupport && <SupportPanel />} illustration={<ContactCards />} />
      <Section id="message" split tone="tinted" eyebrow={form.eyebrow} title={form.title} lead={form.lead}>
        <Enquiry />
      </Section>
      <Section id="consultation" eyebrow={meeting.eyebrow} title={meeting.title} lead={meeting.lead}>
        <Consultation />
      </Section>
      <Section id="process" tone="tinted" eyebrow={process.eyebrow} title={process.title}>
        <Steps steps={process.steps} />
      </Section>
      <Section id="faq" split eyebrow={faq.eyebrow} title={faq.title}>
        <Faq />
      </Section>
      <PageMeta page="contact" />
    </>
  );
}
