import {
  artifactUpload,
  author,
  createdPreview,
  newPreview,
  packageName,
  releaseOverview,
  siteChange,
  uploadReceipt,
} from '@brace/contract';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import * as z from 'zod/mini';
import { success } from '../../platform/http/common-schemas.ts';
import type { Settings } from '../../platform/settings/settings.ts';
import { listFailures } from '../failures/failure-queries.ts';
import { storeArtifact } from '../releases/artifact-store.ts';
import { liveRelease, rollBack } from '../releases/change-site.ts';
import { isNamedAfter, missingContentFiles } from '../releases/content-files.ts';
import { readHistory } from '../releases/history.ts';
import { createPreview, findPreview, listPreviews, switchToPreview } from '../releases/previews.ts';
import { Refusal } from '../releases/refusal.ts';
import type { ReleaseStorage } from '../releases/storage.ts';
import { actorOf, checkPermitted, requireDeployToken } from './deployer.ts';

const uploadLimit = 32 * 1024 * 1024;

const schemas = {
  overview: { summary: 'Get what is live, the history and the previews', response: { 200: releaseOverview } },
  upload: { summary: "Store a package's artifact", body: artifactUpload, response: { 200: uploadReceipt } },
  preview: {
    summary: 'Compose stored packages with the live ones',
    body: newPreview,
    response: { 200: createdPreview },
  },
  switch: {
    summary: 'Make a preview live, unless the site has changed since it was made',
    params: z.object({ id: z.string().check(z.regex(/^\w+$/)) }),
    body: z.extend(author, { action: z.enum(['release', 'promote']) }),
    response: { 200: siteChange },
  },
  rollback: {
    summary: "Put a package's earlier version back",
    body: z.extend(author, { package: packageName }),
    response: { 200: siteChange },
  },
};

const decode = (base64: string) => Buffer.from(base64, 'base64');

function decodeFiles(files: Record<string, string> = {}): Map<string, Buffer> {
  return new Map(Object.entries(files).map(([name, content]) => [name, decode(content)]));
}

export const deployRoutes: FastifyPluginAsyncZod<
  ReleaseStorage & { settings: Settings; ownDeployToken?: string }
> = async (app, storage) => {
  requireDeployToken(app, storage.database, storage.ownDeployToken);

  app.get('/api/deploy/releases', { schema: schemas.overview }, async ({ deployer }) => ({
    live: await liveRelease(storage),
    history: (await readHistory(storage.database)).reverse(),
    previews: await listPreviews(storage),
    failures: await listFailures(storage.database),
    permitted: deployer.permitted,
  }));

  app.post('/api/deploy/artifacts', { schema: schemas.upload, bodyLimit: uploadLimit }, async ({ deployer, body }) => {
    checkPermitted(deployer, [body.manifest.name]);
    const contentFiles = decodeFiles(body.contentFiles);
    for (const [name, content] of contentFiles) {
      if (!isNamedAfter(name, content)) throw new Refusal(`${name} of ${body.manifest.name} does not match its hash`);
    }

    await storeArtifact(storage, {
      manifest: body.manifest,
      nodeBundle: decode(body.nodeBundle),
      browserFiles: decodeFiles(body.browserFiles),
      sourceMaps: body.sourceMaps ? decode(body.sourceMaps) : undefined,
      readContentFile: async (name) => contentFiles.get(name),
    });
    return { ...success, missingFiles: await missingContentFiles(storage.files, body.manifest) };
  });

  app.post('/api/deploy/previews', { schema: schemas.preview }, ({ deployer, body }) => {
    checkPermitted(deployer, Object.keys(body.packages));
    return createPreview(storage, { ...body, actor: actorOf(deployer, body.actor) }, storage.settings.site.redirects);
  });

  app.post('/api/deploy/previews/:id/switch', { schema: schemas.switch }, async ({ deployer, params, body }) => {
    const preview = await findPreview(storage, params.id);
    checkPermitted(deployer, Object.keys(preview.packages));
    return switchToPreview(storage, preview, { action: body.action, actor: actorOf(deployer, body.actor) });
  });

  app.post('/api/deploy/rollback', { schema: schemas.rollback }, ({ deployer, body }) => {
    checkPermitted(deployer, [body.package]);
    return rollBack(storage, body.package, actorOf(deployer, body.actor), storage.settings.site.redirects);
  });
};
