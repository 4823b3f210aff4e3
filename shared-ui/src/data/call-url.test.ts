import axios from 'axios';
import { describe, expect, it } from 'vitest';
import { callUrl } from './call-url.ts';

describe("a call's URL", () => {
  it('keeps each parameter within its own part of the path', () => {
    const params = { orderNumber: 'a/b?c#d', id: '$& :id' };

    expect(callUrl('/orders/:orderNumber/steps/:id', { params })).toBe('/orders/a%2Fb%3Fc%23d/steps/%24%26%20%3Aid');
  });

  it('is spelled as an early call is', () => {
    expect(callUrl('/orders', { query: { limit: 3 } })).toBe('/orders?limit=3');
    expect(callUrl('/orders', { query: { limit: undefined } })).toBe('/orders');
  });

  it('has the query that axios would give it', () => {
    const ascii = String.fromCharCode(...Array(128).keys());
    const query = { search: `${ascii} %3A %20 Иван 🙂`, before: undefined, token: '', version: 0, utcOffset: -300 };

    expect(callUrl('/orders', { query })).toBe(axios.getUri({ url: '/orders', params: query }));
  });
});
