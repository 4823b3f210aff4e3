import type { RemoteDeclaration } from '@brace/contract';
import type { Configuration } from '@rspack/core';
import type { CompileContent } from './content-plugin.ts';
import { remoteConfig } from './remote-config.ts';
import { shellConfig } from './shell-config.ts';

export type { CompileContent, CompiledContent, Edition } from './content-plugin.ts';
export { serverConfig } from './server-config.ts';

// The node bundle prerenders. It is built first, because the browser build's manifest records its hash.

export function shellPreset({ apiLevel }: { apiLevel: number }): Configuration[] {
  return [shellConfig('node', apiLevel), shellConfig('web', apiLevel)];
}

export function remotePreset(
  name: string,
  declaration: RemoteDeclaration,
  compileContent?: CompileContent,
): Configuration[] {
  return [remoteConfig('node', name, declaration), remoteConfig('web', name, declaration, compileContent)];
}
