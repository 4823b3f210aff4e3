import { useNavigate } from '@brace/shared-ui/runtime';
import type { MouseEvent } from 'react';

/** Gives the props of a link that changes the query without sending the reader back to the top of the page. */
export function useLinkInPlace() {
  const navigate = useNavigate();

  return (to: string) => ({
    to,
    onClick(event: MouseEvent) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      void navigate(to, { preventScrollReset: true });
    },
  });
}
