import { describe, expect, it } from 'vitest';
import { readErrorCode, readListing } from './s3-answers.ts';

const listingOf = (keys) =>
  `<?xml version="1.0"?><ListBucketResult xmlns="http://s3.amazonaws.com/doc/2006-03-01/">${keys
    .map((key) => `<Contents><Key>${key}</Key><ETag>&quot;abc&#34;</ETag><Size>7</Size></Contents>`)
    .join('')}</ListBucketResult>`;

describe("a store's answer", () => {
  it('keeps each key as it is', () => {
    const { Contents } = readListing(listingOf(['007', ' a ', 'a&amp;b&#39;&#x44F;', '&amp;lt;']));

    expect(Contents).toEqual(['007', ' a ', "a&b'я", '&lt;'].map((Key) => ({ Key, Size: 7 })));
  });

  it.each([0, 1, 1000])('may list %i files', (count) => {
    const answer = listingOf(Array(count).fill('a')).replace('</ListBucketResult>', '<Name>b</Name>$&');

    expect(readListing(answer).Contents).toHaveLength(count);
  });

  it.each(['', 'Bad Gateway', '<html><body><hr>502</body', '{"error":1}'])(
    'is neither listing nor code as %j',
    (answer) => {
      expect([readListing(answer), readErrorCode(answer)]).toEqual([undefined, '']);
    },
  );
});
