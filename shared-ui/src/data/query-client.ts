import { ApiFailure, useAuth } from '@brace/shared-ui/runtime';
import { notifyManager, QueryClient } from '@tanstack/react-query';
import { afterChange, afterOtherRemotesChange } from './after-change.ts';

/** Bundled into each remote, so each has a cache of its own and cache keys are no contract between releases. */
export const queryClient = new QueryClient({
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

useAuth.subscribe((now, before) => {
  if (now.user?.id !== before.user?.id) queryClient.clear();
});
