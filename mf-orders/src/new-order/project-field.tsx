import { type Category, canBeSupported, type Order, projectReference } from '@brace/contract';
import { Alert, QueryError, RichText, SelectField, SkeletonRows, TextField } from '@brace/shared-ui';
import type { useOrders } from '@brace/shared-ui/orders';
import { Link, useTranslation } from '@brace/shared-ui/runtime';
import type { UseFormRegisterReturn } from 'react-hook-form';

type ProjectFieldProps = UseFormRegisterReturn & {
  category: Category;
  orders: ReturnType<typeof useOrders>;
  error?: string;
};

function SupportedProjects({ orders, ...field }: Omit<ProjectFieldProps, 'category'>) {
  const { t } = useTranslation();
  if (orders.isPending) return <SkeletonRows count={1} />;
  if (!orders.data) return <QueryError message={t('history.failed')} query={orders} />;

  const projects = orders.data.filter(canBeSupported);
  if (projects.length === 0) {
    return (
      <Alert tone={field.error ? 'error' : 'info'}>
        <RichText text={t('newOrder.noProjects')} tags={{ link: <Link to="/contact" /> }} />
      </Alert>
    );
  }
  const hasNamesake = ({ id, title }: Order) => projects.some((other) => other.id !== id && other.title === title);
  return (
    <SelectField {...field} required label={t('newOrder.project')}>
      <option value="">{t('newOrder.chooseProject')}</option>
      {projects.map((order) => (
        <option key={order.id} value={projectReference(order)}>
          {hasNamesake(order) ? projectReference(order) : order.title}
        </option>
      ))}
    </SelectField>
  );
}

export function ProjectField({ category, orders, ...field }: ProjectFieldProps) {
  const { t } = useTranslation();
  if (category === 'support') return <SupportedProjects {...field} orders={orders} />;
  if (category === 'pentest')
    return <TextField {...field} label={t('newOrder.target')} hint={t('newOrder.targetHint')} />;
  return <TextField {...field} required label={t('newOrder.project')} hint={t('newOrder.projectHint')} />;
}
