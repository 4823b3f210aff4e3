import { may } from '@brace/contract';
import { usePolledData } from '@brace/shared-ui/records';
import { useAuth } from '@brace/shared-ui/runtime';

/** A member whose role does not see money makes no call that would be refused. */
export function useSeesMoney(): boolean {
  return useAuth(({ user }) => may(user, 'billing'));
}

export function useSummary() {
  return usePolledData('/api/billing', {}, { enabled: useSeesMoney() });
}

export function useInvoices(query: { orderNumber?: string; status?: 'open' }) {
  return usePolledData('/api/invoices', { query }, { enabled: useSeesMoney() });
}

export function useOffers(query: { orderNumber?: string; status?: 'open' }) {
  return usePolledData('/api/offers', { query }, { enabled: useSeesMoney() });
}
