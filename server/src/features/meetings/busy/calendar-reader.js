// Stands in for the built file where the server runs from its source. Node 20 cannot load TypeScript by itself.
import 'tsx';

await import('./reader/program.ts');
