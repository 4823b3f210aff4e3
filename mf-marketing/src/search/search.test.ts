import { describe, expect, it } from 'vitest';
import { search, splitAtTerms, termsOf } from './search.ts';

const passages = [
  { to: '/terms', title: 'Pago', lines: ['Un anticipo.', 'La garantía dura 30 días.'] },
  { to: '/warranty', title: 'Garantía', lines: ['Corregimos gratis.'] },
  { to: '/bg', title: 'Поддръжка', lines: ['Само за сайтове'] },
];
const find = (query) => search(passages, termsOf(query));

describe('the search', () => {
  it('ignores case and accents, and puts a match in the title first', () => {
    expect(find('GARANTIA').map(({ to }) => to)).toEqual(['/warranty', '/terms']);
    expect(find('поддръжка САЙТ').map(({ to }) => to)).toEqual(['/bg']);
  });

  it('needs every word, and quotes the line that has the most', () => {
    expect(find('garantía 30')).toEqual([{ to: '/terms', title: 'Pago', excerpt: 'La garantía dura 30 días.' }]);
  });

  it('finds a price however its digits are grouped, and a keyword without showing it', () => {
    const priced = [{ to: '/services', title: 'Tests', lines: ['Network: $2,500'], keywords: 'pentest' }];

    for (const query of ['2500', '2.500', 'pentest']) {
      expect(search(priced, termsOf(query))).toEqual([{ to: '/services', title: 'Tests', excerpt: 'Network: $2,500' }]);
    }
  });

  it("quotes only the words around the term from an article's long paragraph", () => {
    const lines = [`${'before '.repeat(100)}quince ${'after '.repeat(100)}`];

    const [{ excerpt }] = search([{ to: '/blog/a', language: 'en', title: 'A', lines }], ['quince']);

    expect(excerpt).toMatch(/^… (before ){10,13}quince (after ){30,45}…$/);
  });

  it('reads punctuation as nothing', () => {
    expect(find('.*')).toEqual([]);
    expect(find('(gratis[')).toHaveLength(1);
  });

  it('highlights the words as they are written', () => {
    const parts = splitAtTerms('İ: Días y días', termsOf('dias'));

    expect(parts.map(({ text, isTerm }) => (isTerm ? `[${text}]` : text)).join('')).toBe('İ: [Días] y [días]');
  });
});
