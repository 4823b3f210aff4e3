import { Heading } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { ComponentProps } from 'react';

/** A page's heading, and the tab's title to match. */
export function SectionHeader(header: ComponentProps<typeof Heading>) {
  const { t } = useTranslation();

  return <Heading {...header} tabTitle={`${header.title} · ${t('office')}`} />;
}
