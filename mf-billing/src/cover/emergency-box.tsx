import type { Slots } from '@brace/contract';
import { Checkbox } from '@brace/shared-ui';
import { type ReactNode, useEffect } from 'react';

interface EmergencyBoxProps extends Pick<Slots['request.form'], 'agreedCents' | 'onAgree' | 'error'> {
  hourlyCents: number;
  label: string;
  hint: ReactNode;
}

/** A tick agrees to the price beside it. If that changes, the box has to be ticked again. */
export function EmergencyBox({ hourlyCents, agreedCents, onAgree, ...field }: EmergencyBoxProps) {
  const isOutdated = agreedCents !== undefined && agreedCents !== hourlyCents;
  useEffect(() => {
    if (isOutdated) onAgree(undefined);
  }, [isOutdated, onAgree]);

  return (
    <Checkbox
      {...field}
      checked={agreedCents === hourlyCents}
      onChange={({ target }) => onAgree(target.checked ? hourlyCents : undefined)}
    />
  );
}
