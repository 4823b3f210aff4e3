import type { Slots } from '@brace/contract';
import { DepositCredited, isLiveDeposit } from '../documents/deposit-notice.tsx';
import { useInvoices } from './client-queries.ts';

export default function DepositOnCancelling({ orderNumber }: Slots['order.cancelling']) {
  const deposit = useInvoices({ orderNumber }).data?.find(isLiveDeposit);
  return deposit && <DepositCredited deposit={deposit} />;
}
