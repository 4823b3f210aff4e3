import type { NewSupportRequest, TypedSupportRequest } from '@brace/contract';
import type { UseFormReturn } from 'react-hook-form';
import { fieldProblems } from '../forms/field-problems.ts';

type RequestForm = UseFormReturn<TypedSupportRequest, unknown, NewSupportRequest>;

/**
 * The props of the slot that offers an emergency. The form holds the agreed price as text, so that its draft keeps it:
 * after a reload or an ended login, an emergency must not go out as an ordinary request.
 */
export function useEmergencyChoice(form: RequestForm, failure: unknown) {
  const agreed = form.watch('hourlyCents');
  const [refused] = fieldProblems(failure, ['isEmergency', 'hourlyCents']);

  return {
    agreedCents: agreed === undefined ? undefined : Number(agreed),
    onAgree: (cents: number | undefined) => form.setValue('hourlyCents', cents?.toString()),
    error: refused?.[1],
  };
}

export function withEmergency(request: NewSupportRequest): NewSupportRequest {
  return request.hourlyCents === undefined ? request : { ...request, isEmergency: true };
}
