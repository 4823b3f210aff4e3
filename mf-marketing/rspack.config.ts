import { remotePreset } from '@brace/tooling';
import { compileContent } from './compiler/index.ts';
import { remote } from './src/remote.ts';

export default remotePreset('mf-marketing', remote, compileContent);
