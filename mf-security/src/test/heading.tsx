import { DocumentTitle, PageHeader } from '@brace/shared-ui';
import type { ComponentProps } from 'react';

/** The tab's title goes into the browser's history, so it can differ from the heading. */
export function Heading({ tabTitle, ...header }: ComponentProps<typeof PageHeader> & { tabTitle?: string }) {
  return (
    <>
      <DocumentTitle>{tabTitle ?? header.title}</DocumentTitle>
      <PageHeader {...header} />
    </>
  );
}
