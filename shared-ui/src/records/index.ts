import type words from './locales/en.json';

export { EditDialog, type EditDialogProps } from './edit-dialog.tsx';
export { FilterFields } from './filter-fields.tsx';
export { LoadedRecord } from './loaded-record.tsx';
export { Pages } from './pages.tsx';
export { type PagedList, type RowOf, usePagedList, usePolledData, useRecord } from './record-queries.ts';
export { FormDialog, QuestionDialog, useRefusalWords } from './refusals.tsx';
export { Row } from './row.tsx';
export { useLeaveRecord } from './use-leave-record.ts';
export { type ListFilters, useListFilters } from './use-list-filters.ts';
export { noteOwnChange, useSeenVersion } from './use-seen-version.ts';
export { useTypedForm } from './use-typed-form.ts';
export { VersionedQuestion } from './versioned-question.tsx';

declare module '../package-words.ts' {
  interface SubpathWords extends Readonly<typeof words> {}
}
