const notArrived = /Loading (css chunk|chunk|content) \S+ failed|#RUNTIME-008|The server did not (answer|say)/;

/** Whether an error's text tells of a file or an answer that did not arrive, as against code that went wrong. */
export function isLoadFailure(errorText: string): boolean {
  return notArrived.test(errorText);
}
