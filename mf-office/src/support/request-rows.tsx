import type { StaffSupportRequest } from '@brace/contract';
import { useFormat } from '@brace/shared-ui';
import { Row } from '@brace/shared-ui/records';
import { RequestStatus, useRequestFacts } from '@brace/shared-ui/support';
import { LifeBuoy } from 'lucide';
import { nameWithCompany } from '../clients/name-of.ts';
import { addressOf } from '../frame/addresses.ts';

export function RequestRows({ requests }: { requests: StaffSupportRequest[] }) {
  const { dateAndTime } = useFormat();
  const factsOf = useRequestFacts();

  return (
    <ul>
      {requests.map((request) => (
        <Row
          key={request.id}
          icon={LifeBuoy}
          title={request.subject}
          to={addressOf.support(request.id)}
          details={[nameWithCompany(request.client), factsOf(request), dateAndTime(request.updatedAt)]}
        >
          <RequestStatus request={request} />
        </Row>
      ))}
    </ul>
  );
}
