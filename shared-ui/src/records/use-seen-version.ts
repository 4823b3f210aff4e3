import { draftStorage } from '@brace/shared-ui/runtime';
import { useEffect, useState } from 'react';
import { errorCode } from '../data/error-catalogue.ts';
import { hasDraft } from '../sending/drafts.ts';

/** Whether a refusal has told the founder of a change that their form did not know of. */
export function isBehind(error: unknown): boolean {
  return errorCode(error) === 'editConflict' || errorCode(error) === 'idempotencyKeyReused';
}

/** A draft that outlasts a reload was still written against the version of before. */
export function useDraftVersion(formName: string, version: number | undefined): void {
  useEffect(() => draftStorage.write(`${formName}.version`, version), [formName, version]);
}

export function draftVersion(formName: string): number | undefined {
  const version = hasDraft(formName) && draftStorage.read(`${formName}.version`);
  return typeof version === 'number' ? version : undefined;
}

/** Each record with a version that this founder has replaced from this tab. */
const ownChanges = new Set<string>();

/** For a change beside a form, such as closing the request that one is answering: it is no conflict for that form. */
export function noteOwnChange(recordId: string, replacedVersion: number): void {
  ownChanges.add(`${recordId} ${replacedVersion}`);
}

/**
 * The version of a record from when the founder began to write. The page goes on refreshing above the form, where
 * they may not look, so it catches up only once they have been told of a conflict.
 */
export function useSeenVersion(formName: string, record: { id: string; version: number } | undefined, text: string) {
  const current = record?.version ?? 0;
  const [held, setHeld] = useState(() => ({ version: draftVersion(formName) ?? current, isTold: false }));
  useDraftVersion(formName, record && held.version);
  // A draft's text comes into the form only after the first render.
  const isBlank = text === '' && !hasDraft(formName);
  const isCurrent = isBlank || held.isTold;

  if (isBlank && (held.version !== current || held.isTold)) setHeld({ version: current, isTold: false });
  else if (held.version < current && ownChanges.has(`${record?.id} ${held.version}`))
    setHeld({ ...held, version: held.version + 1 });

  return {
    version: record && (isCurrent ? current : held.version),
    catchUp(error: unknown) {
      if (isBehind(error)) setHeld({ version: current, isTold: true });
    },
  };
}
