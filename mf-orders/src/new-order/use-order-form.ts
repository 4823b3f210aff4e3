import { type NewOrder, newOrder } from '@brace/contract';
import { useSubmit } from '@brace/shared-ui';
import { choiceIn, progressAddress } from '@brace/shared-ui/orders';
import { getSiteSettings, useNavigate, useSearchParams } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useEffect, useState } from 'react';
import { type Resolver, useForm } from 'react-hook-form';
import { emptyDraft, type OrderDraft, toPayload } from './order-draft.ts';
import { changedPrice, placeOrder } from './place-order.ts';

// The schema takes anything and says what is missing, so the form's unfinished values may be given to it.
const checkOrder = zodResolver(newOrder) as unknown as Resolver<OrderDraft, unknown, NewOrder>;

export function useOrderForm() {
  const navigate = useNavigate();
  const [query, setQuery] = useSearchParams();
  const [prices, setPrices] = useState(getSiteSettings().prices);
  const [isPlaced, setIsPlaced] = useState(false);

  const form = useForm<OrderDraft, unknown, NewOrder>({
    defaultValues: emptyDraft,
    resolver: (draft, context, options) => checkOrder(toPayload(draft, prices), context, options),
  });

  const submission = useSubmit(form, {
    name: 'mf-orders.newOrder',
    leavesPage: true,
    send({ values }, call) {
      setIsPlaced(false);
      return placeOrder(values, call);
    },
    onSent({ shouldRedirect, data }) {
      if (!shouldRedirect) return setIsPlaced(true);
      return navigate(progressAddress(data.orderNumber), { state: { justPlaced: true } });
    },
    onFailed(error, { values }) {
      const price = changedPrice(error);
      if (price !== undefined) setPrices({ ...prices, [values.tier]: price });
    },
  });

  // A link from the price list names a tier, which replaces the draft's. A reload must not put it back over a later one.
  useEffect(() => {
    if (!query.has('tier')) return;
    const choice = choiceIn(query);
    if (choice) {
      if (choice.category !== form.getValues('category')) form.setValue('title', '');
      form.setValue('category', choice.category);
      form.setValue('tier', choice.tier);
    }
    setQuery({}, { replace: true });
  }, [form, query, setQuery]);

  return { form, prices, isPlaced, submission };
}
