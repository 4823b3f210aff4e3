import { remotePreset } from '@brace/tooling';
import { remote } from './src/remote.ts';

export default remotePreset('mf-security', remote);
