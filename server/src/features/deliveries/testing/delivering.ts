import { addDays, endOfDay } from '../../../platform/time/calendar-days.ts';
import { hourMs, instantAfter, minuteMs } from '../../../platform/time/clock.ts';
import type { TestAppOptions } from '../../../testing/test-app.ts';
import { createTestCompany, readAs } from '../../../testing/test-company.ts';
import { outcome } from '../../../testing/visitor.ts';

/** A company whose founder delivers, at times on the agency's clock. */
export async function deliveringAgency(options?: TestAppOptions) {
  const company = await createTestCompany(options);
  const { site, founder, owner, setTime } = company;

  function setLocalTime(day: string, time = '12:00'): void {
    const [hours = 0, minutes = 0] = time.split(':').map(Number);
    const midnight = endOfDay(addDays(day, -1), site.settings.site.timeZone).getTime() + 1;
    setTime(instantAfter(new Date(midnight), hours * hourMs + minutes * minuteMs));
  }

  return {
    ...company,
    setLocalTime,
    order: () => readAs(owner, '/orders/ORD-1001'),
    deliveries: () => readAs(owner, '/api/orders/ORD-1001/deliveries'),

    async deliver(changes = {}): Promise<{ id: string; acceptBy: string }> {
      const delivery = { title: 'The finished site', isFinal: true, ...changes };
      return (await founder.post('/api/staff/orders/ORD-1001/deliveries', delivery)).json();
    },
    accept: async ({ id }: { id: string }, by = owner) => outcome(await by.post(`/api/deliveries/${id}/accept`)),
    object: async ({ id }: { id: string }, by = owner) =>
      outcome(await by.post(`/api/deliveries/${id}/object`, { message: 'The logo is wrong.' })),
  };
}
