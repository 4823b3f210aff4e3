type Listener = () => unknown;

// The query cache listens here, so that a page which has a form but no queries does not download it.
const listeners = new Set<Listener>();

// Each remote bundles this file, so the window tells the others. Remotes of different releases rely on the name.
const changeEvent = 'brace:change';

/** Gives the function that stops listening. */
export function afterChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A page and its fillings show the same records, from caches of their own. */
export function afterOtherRemotesChange(listener: Listener): void {
  // Prerendering has no window.
  globalThis.addEventListener?.(changeEvent, (event) => {
    if (event instanceof CustomEvent && event.detail !== listeners) void listener();
  });
}

/** Resolves once the remote's screens have loaded their data anew. */
export async function announceChange(): Promise<void> {
  dispatchEvent(new CustomEvent(changeEvent, { detail: listeners }));
  await Promise.all([...listeners].map((listener) => listener()));
}
