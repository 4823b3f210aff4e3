import './styles/index.css';
import { nextTask } from './next-task.ts';
import { releaseFillingPreloads } from './slots/filling-preloads.ts';

// Evaluated in one go, the bundle would keep a slow phone from answering for too long.
// An eager import leaves its module in this file, and only puts off running it.
async function evaluateInSteps() {
  await nextTask();
  // Not at the top level: to note such a request's origin, Chrome's developer tools parse the whole bundle again.
  releaseFillingPreloads();
  await import(/* webpackMode: "eager" */ 'react-dom/client');
  await nextTask();
  await import(/* webpackMode: "eager" */ '@brace/shared-ui/runtime');
  await nextTask();
  const { start } = await import(/* webpackMode: "eager" */ './start.tsx');
  await nextTask();
  await start();
}

void evaluateInSteps();
