import { defaultLanguage, type Language } from '@brace/contract';
import { mailFounders, officeButton } from '../../identity/notices/mail-founders.ts';
import { queueAlert } from '../../platform/alerts/alerts.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Account } from '../../platform/records/account.ts';
import type { Settings } from '../../platform/settings/settings.ts';
import { wordsIn } from '../../platform/words/words.ts';
import { rollbackCommandFor } from './failure-queries.ts';
import type { FailureRow } from './failure-rows.ts';

interface Occasion {
  settings: Settings;
  reporter: Account;
  /** No mail repeats the text of an account whose address is unconfirmed. */
  mayQuote: boolean;
  now: Date;
}

export async function tellFounders(transaction: Database, failure: FailureRow, occasion: Occasion): Promise<void> {
  const { settings, reporter, mayQuote, now } = occasion;
  const { packageName, version, source } = failure;
  const rollbackCommand = await rollbackCommandFor(transaction, packageName, version);

  /** All of it is the server's own knowledge. */
  function summaryIn(language: Language) {
    const t = wordsIn(language);
    return {
      heading: t('failure.heading', { name: packageName }),
      facts: [
        { label: t('failure.version'), value: version },
        { label: t('failure.source'), value: source },
        { label: t('failure.rollback'), value: rollbackCommand || t('failure.noEarlier') },
      ],
    };
  }

  // It comes once for a version, so it needs no cap, and the reporter's other mail must not crowd it out.
  const news = { site: settings.site, cause: 'agency' as const, about: [failure.id, reporter.id], now };
  await mailFounders(transaction, news, ({ address, language }) => {
    const t = wordsIn(language);
    const { heading, facts } = summaryIn(language);
    return {
      to: address,
      subject: `${settings.site.name}: ${heading}`,
      body: {
        language,
        heading,
        paragraphs: [t('failure.text'), t('failure.advice')],
        facts,
        quote: mayQuote ? `${failure.path}\n${failure.message}` : undefined,
        button: officeButton('/office', language),
      },
    };
  });

  const { heading, facts } = summaryIn(defaultLanguage);
  const lines = facts.filter(({ value }) => value).map(({ label, value }) => `${label}: ${value}`);
  await queueAlert(transaction, settings, [`${settings.site.name}: ${heading}`, ...lines].join('\n'), now);
}
