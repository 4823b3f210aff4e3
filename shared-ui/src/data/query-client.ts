import type { User } from '@brace/contract';
import { ApiFailure, useAuth } from '@brace/shared-ui/runtime';
import { notifyManager, QueryCache, QueryClient } from '@tanstack/react-query';
import { afterChange, afterOtherRemotesChange } from './after-change.ts';
import { errorCode } from './error-catalogue.ts';

const queryCache = new QueryCache({
  onError(error, query) {
    if (errorCode(error) === 'roleForbidden') query.setState({ data: undefined });

    // To a member who has been removed, the company's records are gone.
    const hasVanished = errorCode(error) === 'notFound' && query.state.data !== undefined;
    if (hasVanished) void useAuth.getState().refreshUser();
  },
});

/** Bundled into each remote, so each has a cache of its own and cache keys are no contract between releases. */
export const queryClient = new QueryClient({
  queryCache,
  defaultOptions: {
    queries: {
      // Fail at once and offer a retry, where the default would wait in silence for the network.
      retry: false,
      networkMode: 'always',
      // Code that trips over an answer is a crash, which the gate and the founders must hear of.
      throwOnError: (error) => !(error instanceof ApiFailure),
    },
  },
});

afterChange(async () => {
  await queryClient.invalidateQueries();
  // Screens hear of new data a task later. A dialog that closed sooner would return the focus to a row about to go.
  await new Promise<void>(notifyManager.schedule);
});

afterOtherRemotesChange(() => queryClient.invalidateQueries());

// A user whom an older release has stored has no company.
const membershipOf = (user: Partial<User> | null) => `${user?.company?.id} ${user?.company?.role}`;

useAuth.subscribe((now, before) => {
  if (now.user?.id !== before.user?.id) queryClient.clear();
  // The page may stay open, and only a reset reaches the queries that are on screen.
  else if (membershipOf(now.user) !== membershipOf(before.user)) void queryClient.resetQueries();
});
