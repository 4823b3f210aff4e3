import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

export const event = (...lines: string[]) => ['BEGIN:VEVENT', 'SUMMARY:Dentist', ...lines, 'END:VEVENT'].join('\r\n');

export const calendar = (...components: string[]) =>
  ['BEGIN:VCALENDAR', 'VERSION:2.0', ...components, 'END:VCALENDAR', ''].join('\r\n');

/** Stands in for a calendar service. It gives the `answer` that the test has last set. */
export async function startCalendarServer(answer: string | RequestListener) {
  const service = { answer, url: '' };
  const server = createServer((request, response) =>
    typeof service.answer === 'string' ? response.end(service.answer) : service.answer(request, response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());

  service.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/private-hush/basic.ics`;
  return service;
}
