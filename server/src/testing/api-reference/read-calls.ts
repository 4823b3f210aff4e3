import { companyRoles, roleHas } from '@brace/contract';
import { createApp } from '../../app.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import type { Audience, Feature, Routes } from '../../platform/feature.ts';
import type { Schema } from './shapes.ts';

type Content = Record<string, { schema: Schema }>;

interface Operation {
  summary: string;
  description?: string;
  parameters?: { in: string; name: string; required: boolean; schema: Schema }[];
  requestBody?: { content: Content };
  responses: { 200: { content?: Content } };
}

interface OpenApiDocument {
  info: { version: string };
  paths: Record<string, Record<string, Operation>>;
}

export interface Call extends Operation {
  method: string;
  path: string;
  /** Whom its guards let in, in words. */
  callers: string;
}

function callersOf(audience: Audience): string {
  if (audience === 'public') return 'anybody';
  if (audience === 'signedIn') return 'any account';
  if (audience === 'staff') return 'founder';
  return companyRoles.filter((role) => roleHas(role, audience)).join(', ');
}

/** The OpenAPI document says only whether a call needs a session, so this notes the guard that each route is put behind. */
function withNotedGuards(feature: Feature, callersByRoute: Map<string, string>): Feature {
  function noting(audience: Audience, plugins: Routes[]): Routes {
    return async (scope, dependencies) => {
      scope.addHook('onRoute', function ({ method, url }) {
        const callers = this.hasRequestDecorator('deployer') ? 'deploy token' : callersOf(audience);
        callersByRoute.set(`${method} ${url.replace(/:(\w+)/g, '{$1}')}`, callers);
      });
      for (const plugin of plugins) scope.register(plugin, dependencies);
    };
  }

  const groups = Object.entries(feature.routes ?? {}) as [Audience, Routes[]][];
  const routes = groups.map(([audience, plugins]) => [audience, [noting(audience, plugins)]]);
  return { ...feature, routes: Object.fromEntries(routes) };
}

export async function readCalls(dependencies: Dependencies): Promise<{ level: string; calls: Call[] }> {
  const documentPath = '/api/openapi.json';
  // The one route that belongs to no feature.
  const callersByRoute = new Map([[`GET ${documentPath}`, callersOf('public')]]);
  const features = dependencies.features.map((feature) => withNotedGuards(feature, callersByRoute));

  const app = await createApp({ ...dependencies, features, logStream: { write() {} } });
  const { info, paths } = (await app.inject(documentPath)).json<OpenApiDocument>();
  await app.close();

  const calls = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([verb, operation]) => {
      const method = verb.toUpperCase();
      const callers = callersByRoute.get(`${method} ${path}`);
      if (!callers) throw new Error(`${method} ${path} belongs to no feature, so its guard is unknown.`);
      return { ...operation, method, path, callers };
    }),
  );
  return { level: info.version, calls };
}
