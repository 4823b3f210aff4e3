// What only the shell needs, to set the runtime up. It is not shared, so it may change with any shell release.

export { I18nextProvider } from 'react-i18next';
export { hasDrafts } from './auth/draft-storage.ts';
export { forgetReturnAddress, rememberReturnAddress } from './auth/return-address.ts';
export { startSession } from './auth/start-session.ts';
export { earlyCallsScript } from './http/early-answers.ts';
export { currentLanguage, startI18n } from './i18n/i18n.ts';
export { chosenLanguage, rememberLanguage } from './i18n/language-choice.ts';
export { setSiteSettings } from './site-settings.ts';
export { SlotContext } from './slot.tsx';
