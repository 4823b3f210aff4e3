import { categories, tiers } from '@brace/contract';
import {
  Alert,
  Button,
  Card,
  Columns,
  errorCode,
  Form,
  Heading,
  SelectField,
  SendOutcome,
  TextAreaField,
} from '@brace/shared-ui';
import { progressAddress, useOrders, useOrderWords } from '@brace/shared-ui/orders';
import { useTranslation } from '@brace/shared-ui/runtime';
import styles from './new-order.module.css';
import { NextSteps } from './next-steps.tsx';
import { ProjectField } from './project-field.tsx';
import { TierField } from './tier-field.tsx';
import { useOrderForm } from './use-order-form.ts';

export default function NewOrderPage() {
  const { t } = useTranslation();
  const words = useOrderWords();
  const orders = useOrders();
  const { form, prices, isPlaced, submission } = useOrderForm();
  const { errors } = form.formState;
  // A draft may come from a release with another catalogue.
  const category = categories.find((each) => each === form.watch('category'));
  const tier = tiers.find((each) => each === form.watch('tier'));
  const price = tier && words.price(tier, prices[tier]);

  const explain = (error: unknown) =>
    errorCode(error) === 'priceChanged' ? t('newOrder.priceChanged', { price }) : undefined;

  function clearProjectAndTier() {
    form.setValue('title', '');
    form.setValue('tier', '');
    form.clearErrors(['title', 'tier']);
  }

  return (
    <>
      <Heading title={t('newOrder.title')} subtitle={t('newOrder.subtitle')} />
      <Columns>
        <Card>
          <Form {...submission.formProps}>
            <SelectField
              {...form.register('category', { onChange: clearProjectAndTier })}
              required
              label={t('ui.facts.service')}
              error={errors.category?.message}
            >
              {!category && <option value="">{t('newOrder.chooseService')}</option>}
              {categories.map((each) => (
                <option key={each} value={each}>
                  {t(`ui.services.${each}`)}
                </option>
              ))}
            </SelectField>
            {category && (
              <ProjectField
                {...form.register('title')}
                category={category}
                orders={orders}
                error={errors.title?.message}
              />
            )}
            {category && (
              <TierField {...form.register('tier')} category={category} prices={prices} error={errors.tier?.message} />
            )}
            <TextAreaField
              {...form.register('description')}
              rows={4}
              label={t('newOrder.description')}
              hint={t('newOrder.descriptionHint')}
              error={errors.description?.message}
            />
            {isPlaced && <Alert tone="success">{t('newOrder.placed')}</Alert>}
            <SendOutcome
              submission={submission}
              headline={t('newOrder.failed')}
              explain={explain}
              addressOf={({ data }) => progressAddress(data.orderNumber)}
            />
            <div className={styles.total}>
              <Button type="submit" size="large" isBusy={submission.isSending} busyLabel={t('newOrder.submitting')}>
                {t('newOrder.submit')}
              </Button>
              <output className={styles.price}>{price}</output>
            </div>
          </Form>
        </Card>
        <NextSteps isMonthly={category === 'support'} />
      </Columns>
    </>
  );
}
