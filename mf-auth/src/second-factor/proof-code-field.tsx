import { useState } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';
import { CodeField } from './code-field.tsx';
import { useSecondFactor } from './factor-calls.ts';

/** Shown if the account is known to have a second factor, or once the server has asked for a code all the same. */
export function ProofCodeField(field: UseFormRegisterReturn<'totp'> & { error?: string }) {
  const isEnabled = useSecondFactor().data?.isEnabled;
  // Kept, since typing clears the error.
  const [wasAsked, setWasAsked] = useState(false);
  const [lastError, setLastError] = useState<string>();

  // Only a new error counts: an old one outlasts turning the second factor off.
  if (field.error !== lastError) {
    setLastError(field.error);
    if (field.error && !isEnabled) setWasAsked(true);
  }

  return (isEnabled || wasAsked) && <CodeField {...field} autoFocus={wasAsked} />;
}
