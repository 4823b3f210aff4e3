import { ButtonLink } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { CallToAction } from './call-to-action.tsx';

/** How home and the articles end. */
export function ClosingInvitation() {
  const { t } = useTranslation();
  return (
    <CallToAction title={t('home.closing.title')} text={t('home.closing.text')}>
      <ButtonLink to="/contact" variant="accent" size="large">
        {t('actions.contact')}
      </ButtonLink>
      <ButtonLink to="/services" variant="outline" size="large">
        {t('actions.services')}
      </ButtonLink>
    </CallToAction>
  );
}
