import { addressInLanguage, defaultLanguage, parseLanguage } from '@brace/contract';
import { chosenLanguage, currentLanguage, rememberLanguage } from '@brace/shared-ui/host';
import { getSiteSettings, useLanguage } from '@brace/shared-ui/runtime';
import { useEffect } from 'react';
import { createPath, useLocation, useNavigate } from 'react-router-dom';
import { useLanguageSwitch } from './use-language-switch.ts';

function languageIn(search: string) {
  return parseLanguage(new URLSearchParams(search).get('lang'), getSiteSettings().languages);
}

/** Keeps three things in agreement: the language on screen, the stored choice and `?lang=` in the address. */
export function useChosenLanguage(): void {
  const switchLanguage = useLanguageSwitch();
  const language = useLanguage();
  const location = useLocation();
  const navigate = useNavigate();

  // The HTML may have come in another language than the stored one. It is hydrated as it is, then switched.
  useEffect(() => {
    const chosen = chosenLanguage();
    if (chosen !== currentLanguage()) switchLanguage(chosen).catch(console.error);
    else if (chosen !== defaultLanguage || languageIn(window.location.search)) rememberLanguage(chosen);
  }, [switchLanguage]);

  useEffect(() => {
    const inAddress = languageIn(location.search);
    if (!inAddress || inAddress === language) return;
    navigate(addressInLanguage(createPath(location), language), { replace: true, preventScrollReset: true });
  }, [language, location, navigate]);
}
