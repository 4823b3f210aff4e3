import { defaultLanguage } from '@brace/contract';
import { Command } from 'commander';
import { postAlert } from '../../platform/alerts/alerts.ts';
import { loadSettings, type Settings } from '../../platform/settings/settings.ts';
import { wordsIn } from '../../platform/words/words.ts';

export const alertCommand = new Command('alert').description('check ALERT_URL');

alertCommand
  .command('test')
  .description('post one alert now, without retries, and say whether it was taken')
  .action(async () => console.log(await postTestAlert(await loadSettings())));

/** Gives a report for the terminal. The address is a secret, so that leaves it out. */
export async function postTestAlert({ alertUrl, site }: Settings): Promise<string> {
  if (!alertUrl) throw new Error('ALERT_URL is not set, so emergencies are announced only by mail and in the inbox');

  try {
    await postAlert(alertUrl, wordsIn(defaultLanguage)('test.alert', { agency: site.name }));
    return 'ALERT_URL took the test alert. Check that it has reached your phone.';
  } catch (cause) {
    throw new Error('Cannot post to ALERT_URL', { cause });
  }
}
