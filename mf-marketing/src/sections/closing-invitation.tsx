import { ButtonLink } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { ReactNode } from 'react';
import { CallToAction } from './call-to-action.tsx';

/** How a page ends that leads on to contact and the services. Without words of its own, it has home's. */
export function ClosingInvitation({ title, text }: { title?: string; text?: ReactNode }) {
  const { t } = useTranslation();
  return (
    <CallToAction title={title ?? t('home.closing.title')} text={text ?? t('home.closing.text')}>
      <ButtonLink to="/contact" variant="accent" size="large">
        {t('actions.contact')}
      </ButtonLink>
      <ButtonLink to="/services" variant="outline" size="large">
        {t('actions.services')}
      </ButtonLink>
    </CallToAction>
  );
}
