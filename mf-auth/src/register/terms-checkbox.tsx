import { Checkbox, RichText } from '@brace/shared-ui';
import { Link, useTranslation } from '@brace/shared-ui/runtime';
import type { ComponentProps } from 'react';

// They open in a new tab, so that reading them does not cost the visitor the form.
const legalLinks = {
  terms: <Link to="/terms-of-service" target="_blank" />,
  privacy: <Link to="/privacy-policy" target="_blank" />,
};

export function TermsCheckbox(box: Omit<ComponentProps<typeof Checkbox>, 'label'>) {
  const { t } = useTranslation();
  return <Checkbox {...box} required label={<RichText text={t('register.terms')} tags={legalLinks} />} />;
}
