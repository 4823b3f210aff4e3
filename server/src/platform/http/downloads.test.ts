import { describe, expect, it } from 'vitest';
import { createTestApp } from '../../testing/test-app.ts';
import { outcome } from '../../testing/visitor.ts';

const asBrowser = { accept: 'text/html,application/xhtml+xml,*/*;q=0.8' };

describe('a download without a live session', () => {
  it('leads a browser to the login and back, and gives a program the usual error', async () => {
    const visitor = (await createTestApp()).visitor();
    const downloads = [
      ...['/api/support-attachments/a', '/api/order-attachments/a', '/api/meetings/a/invitation.ics'],
      ...['/api/account/export', '/api/staff/exports/orders.csv?search=a%22%3E&separator=semicolon'],
    ];

    for (const url of downloads) {
      const page = await visitor.get(url, asBrowser);

      expect([page.statusCode, page.headers['content-type']]).toEqual([401, 'text/html; charset=utf-8']);
      expect(page.body).toContain(`content="0; url=/login?download=${encodeURIComponent(url)}"`);
      expect(outcome(await visitor.get(url))).toBe('401 unauthorized');
    }
    expect(outcome(await visitor.get('/auth/me', asBrowser))).toBe('401 unauthorized');
  });
});
