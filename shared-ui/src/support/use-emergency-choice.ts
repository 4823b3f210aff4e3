import type { NewSupportRequest } from '@brace/contract';
import { useState } from 'react';
import { fieldProblems } from '../forms/field-problems.ts';

/** For a form with a slot that offers an emergency. It is an agreement to a price, so no draft keeps it. */
export function useEmergencyChoice() {
  const [agreedCents, onAgree] = useState<number>();

  return {
    /** The fields that the request gains. */
    fields: (agreedCents === undefined
      ? {}
      : { isEmergency: true, hourlyCents: agreedCents }) satisfies Partial<NewSupportRequest>,
    slotProps(failure: unknown) {
      const [refused] = fieldProblems(failure, ['isEmergency', 'hourlyCents']);
      return { agreedCents, onAgree, error: refused?.[1] };
    },
  };
}
