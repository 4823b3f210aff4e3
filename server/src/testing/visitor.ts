import type { BotCheckAction } from '@brace/contract';
import { solveChallenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';
import type { FastifyInstance, InjectOptions, LightMyRequestResponse } from 'fastify';

export const ana = {
  firstName: 'Ana',
  lastName: 'Example',
  username: 'ana',
  email: 'ana@example.com',
  password: 'Correct-horse-1!',
};

export const anasEnquiry = {
  firstName: ana.firstName,
  lastName: ana.lastName,
  email: ana.email,
  serviceType: 'website',
  message: 'We need a new shop by spring.',
};

/** Calls the API as one browser would, keeping its cookies. */
export class Visitor {
  cookies: Record<string, string> = {};

  constructor(
    private readonly app: FastifyInstance,
    private readonly remoteAddress = '127.0.0.1',
  ) {}

  get(url: string, headers?: InjectOptions['headers']) {
    return this.send({ method: 'GET', url, headers });
  }

  post(url: string, payload?: InjectOptions['payload'], headers?: InjectOptions['headers']) {
    return this.send({ method: 'POST', url, payload, headers });
  }

  patch(url: string, payload?: InjectOptions['payload'], headers?: InjectOptions['headers']) {
    return this.send({ method: 'PATCH', url, payload, headers });
  }

  delete(url: string, headers?: InjectOptions['headers']) {
    return this.send({ method: 'DELETE', url, headers });
  }

  async botToken(action: BotCheckAction): Promise<string> {
    const challenge = (await this.get(`/api/bot-check/challenge?action=${action}`)).json();
    return btoa(JSON.stringify({ challenge, solution: await solveChallenge({ challenge, deriveKey }) }));
  }

  async register(changes: Record<string, unknown> = {}) {
    const recaptchaToken = changes.recaptchaToken ?? (await this.botToken('register'));
    return this.post('/auth/register', { ...ana, recaptchaToken, ...changes });
  }

  async logIn(changes: Record<string, unknown> = {}, headers?: InjectOptions['headers']) {
    const recaptchaToken = changes.recaptchaToken ?? (await this.botToken('login'));
    return this.post('/auth/login', { email: ana.email, password: ana.password, recaptchaToken, ...changes }, headers);
  }

  async enquire(changes: Record<string, unknown> = {}, headers?: InjectOptions['headers']) {
    const recaptchaToken = changes.recaptchaToken ?? (await this.botToken('enquiry'));
    return this.post('/api/enquiries', { ...anasEnquiry, recaptchaToken, ...changes }, headers);
  }

  private async send(request: InjectOptions): Promise<LightMyRequestResponse> {
    const response = await this.app.inject({ ...request, cookies: this.cookies, remoteAddress: this.remoteAddress });
    for (const { name, value } of response.cookies) {
      if (value) this.cookies[name] = value;
      else delete this.cookies[name];
    }
    return response;
  }
}

/** `200`, or a refusal as `409 emailTaken`. */
export function outcome(response: LightMyRequestResponse): string {
  return response.statusCode === 200 ? '200' : `${response.statusCode} ${response.json().code}`;
}
