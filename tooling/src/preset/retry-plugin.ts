// A federation runtime plugin, compiled into each package's entry.

type FileNamer = (chunkId: string) => string;

/** Rspack's own runtime: `u` names a chunk's script, and `k` its stylesheet. */
declare const __webpack_require__: { u: FileNamer; k?: FileNamer };

/** Rspack asks for a chunk's file name again only after a failure. A new URL gets past a hung or badly cached file. */
function numberingRetries(fileNameOf: FileNamer, first: number): FileNamer {
  const failures = new Map<string, number>();
  return (chunkId) => {
    const retry = failures.get(chunkId) ?? first;
    failures.set(chunkId, retry + 1);
    return retry === 0 ? fileNameOf(chunkId) : `${fileNameOf(chunkId)}?retry=${retry}`;
  };
}

export default function retryChunksAtNewUrls() {
  // If the entry failed, the preloads of its chunks may have too, and the browser would hand those out.
  const entryRetry = Number(document.currentScript?.getAttribute('src')?.split('?retry=')[1] ?? 0);
  __webpack_require__.u = numberingRetries(__webpack_require__.u, entryRetry);
  __webpack_require__.k &&= numberingRetries(__webpack_require__.k, entryRetry);
  return { name: 'retry-chunks-at-new-urls' };
}
