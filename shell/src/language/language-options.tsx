import { type Language, locales } from '@brace/contract';
import { Alert, Icon, Spinner, useHydrated } from '@brace/shared-ui';
import { getSiteSettings, request, useAuth, useLanguage, useLocation, useTranslation } from '@brace/shared-ui/runtime';
import { Check } from 'lucide';
import { type MouseEvent, useState } from 'react';
import { reportLanguageChange } from '../analytics/report-language-change.ts';
import { closePopoverAround } from '../header/popover.ts';
import menuStyles from '../menus/menu-item.module.css';
import { Flag } from './flag.tsx';
import styles from './language.module.css';
import { useLanguageSwitch } from './use-language-switch.ts';

/** Mail follows the language that somebody chooses while logged in. If this fails, it can be set under Settings. */
function saveToAccount(language: Language): void {
  const { user, refreshUser } = useAuth.getState();
  if (user) request({ method: 'patch', url: '/api/account', data: { language } }).then(refreshUser, () => undefined);
}

export function LanguageOptions({ className }: { className?: string }) {
  const { t } = useTranslation();
  const current = useLanguage();
  const switchLanguage = useLanguageSwitch();
  const { search } = useLocation();
  const isHydrated = useHydrated();
  const [attempt, setAttempt] = useState<{ language: Language; hasFailed?: boolean }>();

  function addressIn(language: Language): string {
    const query = new URLSearchParams(isHydrated ? search : '');
    query.set('lang', language);
    return `?${query}`;
  }

  async function choose(event: MouseEvent<HTMLElement>, language: Language) {
    event.preventDefault();
    const option = event.currentTarget;
    setAttempt({ language });
    try {
      await switchLanguage(language);
    } catch {
      return setAttempt({ language, hasFailed: true });
    }
    setAttempt(undefined);
    closePopoverAround(option);
    if (language !== current) reportLanguageChange(current, language);
    saveToAccount(language);
  }

  return (
    <>
      <ul className={className}>
        {getSiteSettings().languages.map((code) => (
          <li key={code}>
            {/* A link, so that it works before the scripts have loaded, and without them. */}
            <a
              className={menuStyles.item}
              href={addressIn(code)}
              lang={code}
              hrefLang={code}
              aria-current={code === current || undefined}
              onClick={(event) => choose(event, code)}
            >
              <Flag language={code} />
              {locales[code].name}
              {code === current && <Icon icon={Check} size={18} className={styles.mark} />}
              {code !== current && code === attempt?.language && !attempt.hasFailed && (
                <Spinner className={styles.mark} />
              )}
            </a>
          </li>
        ))}
      </ul>
      {attempt?.hasFailed && <Alert tone="error">{t('language.failed')}</Alert>}
    </>
  );
}
