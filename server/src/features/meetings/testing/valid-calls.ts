import { type Furnish, json, takeToken } from '../../../testing/every-route/furnishing.ts';

const day = '2027-03-04';

/** A meeting and a guest's consultation, with a slot left free. */
export const furnish: Furnish = async (household) => {
  const { site, client } = household;
  const [first, second, free] = await json(client.get('/api/meetings/slots?date=2027-03-03'));
  const wish = { timezone: 'UTC', type: 'support', mode: 'online', title: 'Kick-off' };
  const meeting = await json(client.post('/api/meetings', { ...wish, startTime: first.startTime }));
  const guest = { name: 'Gus', email: 'gus@example.com', recaptchaToken: await client.botToken('consultation') };
  await client.post('/api/consultations', { ...guest, timezone: 'UTC', startTime: second.startTime });
  const consultation = site.database.selectFrom('meetings').select('id').where('userId', 'is', null);

  return {
    ids: { meetings: meeting.id },
    fields: {
      startTime: free.startTime,
      timezone: 'Europe/Sofia',
      from: day,
      firstDay: day,
      lastDay: day,
      token: await takeToken(household, '/cancel-consultation'),
    },
    routes: {
      'GET /api/meetings/slots': { date: day },
      'GET /api/consultations/slots': { date: day },
      'POST /api/staff/meetings': { clientId: (await json(client.get('/auth/me'))).id },
      'DELETE /api/staff/meetings/{id}': await consultation.executeTakeFirstOrThrow(),
    },
    botChecks: { '/api/consultations': 'consultation' },
  };
};
