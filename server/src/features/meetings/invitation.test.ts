import { describe, expect, it } from 'vitest';
import { createMailingApp } from '../../testing/mailing-app.ts';
import { book, checkIn, invitationIn, slotsAhead } from '../../testing/sample-bookings.ts';
import { ana } from '../../testing/visitor.ts';
import { bookMeeting } from './booking.ts';

describe("a meeting's invitations", () => {
  it('keep one UID through booking, moving and cancelling, for both sides', async () => {
    const meetingUrl = 'https://meet.example.com/room';
    const site = await createMailingApp({ siteConfig: { meetingUrl } });
    const client = await site.signedInClient();
    const [first, second] = slotsAhead(site, 1);
    const title = "O'Brien & Söhne; Иван, <b>x</b> \\n";

    const { id } = (await book(client, first, { title })).json();
    await client.patch(`/api/meetings/${id}`, { startTime: second });
    await client.delete(`/api/meetings/${id}`);
    await site.sendDueMail();

    for (const [address, summary] of [
      [ana.email, title],
      [site.settings.site.email, `${title} (Ana Example)`],
    ]) {
      const same = { uid: id, summary, location: meetingUrl };
      expect(
        site.mailServer
          .mailsTo(address)
          .map(invitationIn)
          .sort((a, b) => a.sequence - b.sequence),
      ).toEqual([
        { ...same, sequence: 0, start: first, methods: ['REQUEST', 'REQUEST'] },
        { ...same, sequence: 1, start: second, methods: ['REQUEST', 'REQUEST'] },
        { ...same, sequence: 2, start: second, methods: ['CANCEL', 'CANCEL'] },
      ]);
    }
    expect([(await book(client, first)).statusCode, (await book(client, second)).statusCode]).toEqual([200, 200]);
  });

  it.each([
    ['2027-03-12T14:00:00Z', /March 12, 2027.*15:00/],
    ['2027-03-15T13:00:00Z', /March 15, 2027.*14:00/],
  ])("state %s in the client's zone, and in the agency's for the founders", async (startTime, inBerlin) => {
    const site = await createMailingApp();
    await site.signedInClient();
    const [client] = await site.rows('users');
    site.passTime(Date.parse('2027-03-01') - site.clock().getTime());

    await bookMeeting(
      site.database,
      { ...checkIn, description: '', startTime },
      { actor: client, site: site.settings.site, now: site.clock() },
    );
    await site.sendDueMail();

    expect(site.mailServer.mailsTo(ana.email)[0].text).toMatch(inBerlin);
    expect(site.mailServer.mailsTo(site.settings.site.email)[0].text).toMatch(
      /09:00.*\(Eastern (Standard|Daylight) Time\)/,
    );
  });
});
