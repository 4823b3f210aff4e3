import type { PackageWords } from '@brace/shared-ui';
import type words from './locales/en.json';

declare module 'i18next' {
  interface CustomTypeOptions extends PackageWords<typeof words> {}
}
