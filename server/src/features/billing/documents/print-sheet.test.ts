import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { defaultColours } from '@brace/contract';
import { getDocumentProxy } from 'unpdf';
import { describe, expect, it } from 'vitest';
import { loadSettings } from '../../../platform/settings/settings.ts';
import { pdfText } from '../../../testing/pdf-text.ts';
import { createTestFolder } from '../../../testing/test-database.ts';
import { printSheet } from './print-sheet.ts';

const awkward = 'Петров & Söhne #1 $x$ [a] *b* _c_ (c) -> `d` <e> @f \\ // "g" #import "x"';
const longUrl = `https://example.com/${'a-very-long-path/x'.repeat(40)}`;
const line = (description) => ({ description, quantity: '1', unit: '$10,000,000.00', amount: '$10,000,000.00' });

const sheet = {
  language: 'en',
  title: 'Invoice',
  number: 'INV-1001',
  issuer: { label: 'From', name: 'The agency', lines: [] },
  recipient: { label: 'To', name: 'The client', lines: [] },
  facts: [],
  subject: '',
  preface: [],
  headings: { description: 'Description', quantity: 'Qty', unit: 'Unit price', amount: 'Amount' },
  lines: [line('Work')],
  sums: [],
  total: { label: 'Total', value: '$1.00' },
  sections: [],
  footer: 'Footer',
};

async function print(changes, siteConfig = {}) {
  const folder = await createTestFolder();
  await writeFile(
    join(folder, 'logo.svg'),
    '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="100"><rect width="400" height="100"/></svg>',
  );
  await writeFile(join(folder, 'site.config.json'), JSON.stringify(siteConfig));
  return printSheet(await loadSettings({}, folder), { ...sheet, ...changes });
}

/** The pieces of text on each page, with how far each stays from the page's right edge. */
async function pagesOf(pdf) {
  const document = await getDocumentProxy(new Uint8Array(pdf));
  const pages = await Promise.all(Array.from({ length: document.numPages }, (_, index) => document.getPage(index + 1)));

  return Promise.all(
    pages.map(async (page) =>
      (await page.getTextContent()).items.map(({ str, transform: [, , , , left, bottom], width }) => ({
        text: str,
        margin: Math.min(left, bottom, page.view[2] - left - width),
      })),
    ),
  );
}

/** Read from its streams, since pdf.js gives a page's operators only on a newer Node. */
function fillColoursOf(pdf) {
  const streams = [...pdf.toString('latin1').matchAll(/stream\n(x.*?)\nendstream/gs)];
  const operators = streams.map(([, packed]) => inflateSync(Buffer.from(packed, 'latin1'))).join();
  return [...operators.matchAll(/([\d.]+) ([\d.]+) ([\d.]+) scn/g)].map(
    ([, ...channels]) => `#${Buffer.from(channels.map((channel) => Math.round(channel * 255))).toString('hex')}`,
  );
}

describe('a printed sheet', () => {
  it("has the agency's colours, and none of the default ones", async () => {
    const colours = { brand: '#7c2d12', accent: '#fdba74', ink: '#1c1917' };
    const used = fillColoursOf(await print({}, { colours }));

    expect(used).toEqual(expect.arrayContaining(Object.values(colours)));
    for (const colour of Object.values(defaultColours)) expect(used).not.toContain(colour);
  });

  it("keeps anybody's text as text", async () => {
    const text = await pdfText(
      await print({ recipient: { ...sheet.recipient, name: 'Петров & Söhne #1 $x$ [a]' }, subject: awkward }),
    );

    expect(text).toContain('Петров & Söhne #1 $x$ [a]');
    expect(text).toContain(awkward);
  });

  it('names a letter that no font has, and prints no box in its place', async () => {
    // Of the Khitan script, for which no usual set of fonts has one.
    const letter = '\u{18B00}';

    await expect(print({ subject: `Łódź ${letter}` })).rejects.toMatchObject({
      code: 'fontMissing',
      message: expect.stringContaining(`"${letter}"`),
    });
    expect(await pdfText(await print({ subject: 'Łódź Ελλάδα Việt' }))).toContain('Łódź Ελλάδα Việt');
  });

  it('keeps a long address and 200 lines on its pages, each under the headings', async () => {
    const lines = [line(longUrl), ...Array.from({ length: 199 }, (_, index) => line(`Line ${index + 2}.`))];
    const pdf = await print({
      lines,
      recipient: { ...sheet.recipient, name: 'W'.repeat(200) },
      subject: 'W'.repeat(200),
    });

    const pages = await pagesOf(pdf);
    const withLines = pages.filter((pieces) => pieces.some(({ text }) => text === '$10,000,000.00'));
    expect(withLines.length).toBeGreaterThan(5);
    for (const pieces of withLines) expect(pieces.map(({ text }) => text)).toContain('Description');
    expect(pages.flat().filter(({ text, margin }) => text.trim() && margin < 20)).toEqual([]);
    expect((await pdfText(pdf)).replaceAll(' ', '')).toContain(longUrl);
    expect(await pdfText(pdf)).toContain('Line 200.');
  });

  it("has the agency's name in braces, or its own wordmark in their place", async () => {
    expect(await pdfText(await print({}, { name: 'Acme' }))).toContain('{Acme}');
    expect(await pdfText(await print({}, { name: 'Acme', logo: 'logo.svg' }))).not.toContain('Acme');
  });
});
