import type words from './locales/en.json';

export { DocumentLanguageField } from './document-language-field.tsx';
export { FilterFields } from './filter-fields.tsx';
export { FilteredList } from './filtered-list.tsx';
export { FormDialog } from './form-dialog.tsx';
export { LoadedRecord } from './loaded-record.tsx';
export { Pages } from './pages.tsx';
export { QuestionDialog } from './question-dialog.tsx';
export { type PagedList, type RowOf, usePagedList, usePolledData, useRecord } from './record-queries.ts';
export { Refusal, useRefusalWords } from './refusal.tsx';
export { Row } from './row.tsx';
export { useLeaveRecord } from './use-leave-record.ts';
export { useListFilters } from './use-list-filters.ts';
export { noteOwnChange, useSeenVersion } from './use-seen-version.ts';
export { useTypedForm } from './use-typed-form.ts';

declare module '../package-words.ts' {
  interface SubpathWords extends Readonly<typeof words> {}
}
