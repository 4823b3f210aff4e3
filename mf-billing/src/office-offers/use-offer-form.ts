import {
  type Category,
  categories,
  defaultLanguage,
  isTierOf,
  newOffer,
  type Tier,
  tiersByCategory,
} from '@brace/contract';
import { useTypedForm } from '@brace/shared-ui/records';
import { useAmounts } from '../amounts/use-amounts.ts';
import { linesAsTyped, readLines } from '../lines/typed-lines.ts';
import { useAgencyDay } from '../office/agency-day.tsx';
import type { OfferStart } from './offer-start.ts';

const validForDays = 30;

export function useOfferForm({ links, known, owners }: OfferStart) {
  const amounts = useAmounts();
  const category = known.category ?? 'web-dev';

  const defaults = {
    email: known.email ?? '',
    firstName: known.firstName ?? '',
    lastName: known.lastName ?? '',
    companyName: known.companyName ?? '',
    language: known.language ?? defaultLanguage,
    tier: known.tier ?? tiersByCategory[category][0],
    siteOrderNumber: known.siteOrderNumber ?? '',
    title: known.title ?? '',
    scope: known.scope ?? '',
    lines: linesAsTyped(known.lines ?? [], amounts),
    taxPercent: amounts.numberAsTyped(known.taxPercent ?? 0),
    startsOn: known.startsOn ?? '',
    endsOn: known.endsOn ?? '',
    supportDays: known.supportDays?.toString() ?? '',
    validUntil: useAgencyDay()(validForDays),
  };

  return useTypedForm(newOffer, defaults, (typed) => {
    const { firstName, lastName } = owners?.find(({ email }) => email === typed.email) ?? typed;
    return {
      ...typed,
      ...links,
      firstName,
      lastName,
      category: categoryOf(typed.tier),
      siteOrderNumber: typed.siteOrderNumber || undefined,
      lines: readLines(typed.lines, amounts),
      taxPercent: amounts.readPercent(typed.taxPercent),
      startsOn: typed.startsOn || undefined,
      endsOn: typed.endsOn || undefined,
      supportDays: categoryOf(typed.tier) === 'support' ? undefined : amounts.readNumber(typed.supportDays, 0),
    };
  });
}

export function categoryOf(tier: Tier): Category {
  return categories.find((category) => isTierOf(category, tier)) ?? 'web-dev';
}

export type OfferForm = ReturnType<typeof useOfferForm>;
