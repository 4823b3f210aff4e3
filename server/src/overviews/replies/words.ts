import { translator } from '../../platform/words/words.ts';
import bg from './locales/bg.json' with { type: 'json' };
import de from './locales/de.json' with { type: 'json' };
import en from './locales/en.json' with { type: 'json' };
import es from './locales/es.json' with { type: 'json' };

export const wordsIn = translator({ en, es, de, bg });
