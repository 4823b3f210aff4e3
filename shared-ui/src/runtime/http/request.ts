import type { AxiosRequestConfig } from 'axios';
import { ApiFailure } from './api-failure.ts';
import { takeEarlyAnswer } from './early-answers.ts';

let refusalListeners: Record<string, () => void> = {};

/** By the refusal's code, not its status: a wrong password is a 401 too. */
export function onRefusals(listeners: typeof refusalListeners): void {
  refusalListeners = listeners;
}

async function send(config: AxiosRequestConfig) {
  try {
    const early = takeEarlyAnswer(config);
    if (early) return await early;

    // A visitor who only reads never downloads axios.
    const { client } = await import(/* webpackChunkName: "http" */ './client.ts');
    return await client.request(config);
  } catch {
    throw new ApiFailure();
  }
}

/** Calls the API and gives the answer's body. Anything but 200 throws an `ApiFailure`. */
export async function request<Answer = unknown>(config: AxiosRequestConfig): Promise<Answer> {
  const response = await send(config);
  if (response.status === 200) return response.data;

  const failure = new ApiFailure(response);
  refusalListeners[failure.body.code ?? '']?.();
  throw failure;
}
