import { apiLevel } from '@brace/contract';
import { usePagedList } from '@brace/shared-ui/records';
import { useLanguage } from '@brace/shared-ui/runtime';

/** The server leaves out the kinds of entry that are newer than the level which is asked for. */
export function useAudit(filters?: { subjectId?: string; clientId?: string }, limit?: number) {
  return usePagedList('/api/staff/audit', { query: { ...filters, apiLevel, language: useLanguage() } }, limit);
}
