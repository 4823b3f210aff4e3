import { BackLink } from '@brace/shared-ui';
import { Link, useTranslation } from '@brace/shared-ui/runtime';
import { clientAddress } from '../addresses.ts';

export function BackToMoney() {
  const { t } = useTranslation();
  return <BackLink to="/office/money">{t('money.back')}</BackLink>;
}

export function ClientLink({ clientId, name }: { clientId: string; name: string }) {
  return (
    <Link to={clientAddress(clientId)}>
      <bdi>{name}</bdi>
    </Link>
  );
}
