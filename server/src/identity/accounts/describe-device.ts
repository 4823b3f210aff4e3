import Bowser from 'bowser';

const knownBrowsers = Object.values(Bowser.BROWSER_MAP);

/** Enough for the owner to recognise a session, and too little to track them. */
export function describeDevice(userAgent = ''): { browser: string; system: string } {
  if (userAgent === '') return { browser: '', system: '' };

  // The parser's patterns are slow on long text, and it names an unknown browser by whatever the header says.
  const { browser, os } = Bowser.parse(userAgent.slice(0, 400));
  return { browser: knownBrowsers.find((name) => name === browser.name) ?? '', system: os.name ?? '' };
}
