import { setTimeout } from 'node:timers/promises';
import type { SiteChange } from '@brace/contract';
import { Command, Option } from 'commander';
import { pointerFreshMs } from '../../site/releases/live-pointer.ts';
import type { Assembly } from '../portal/open-portal.ts';
import { demoOption } from '../portal/with-database.ts';
import { checkInBrowser } from './browser-check.ts';
import { currentActor, currentCommit } from './checkout.ts';
import { buildAndUpload, type CheckPreview, goLive, passGate, refuseUndoingWork } from './release-flow.ts';
import { describeChanges, describeOverview } from './reports.ts';
import { type TargetOptions, withTarget } from './target.ts';

type GateOptions = TargetOptions & { skipBrowserCheck?: boolean };
type ReleaseOptions = GateOptions & { changed?: boolean; preview?: boolean; force?: boolean };

function targetedCommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .option('--to <url>', 'the site, when this is not its server')
    .addOption(
      new Option('--token <token>', 'the deploy token for --to; several are separated by commas').env('DEPLOY_TOKEN'),
    )
    .addOption(demoOption().conflicts('to'));
}

const skipCheckOption = () => new Option('--skip-browser-check', 'do not open the pages in Chromium first');

function browserCheck(assembly: Assembly, origin: string, options: GateOptions): CheckPreview | undefined {
  return options.skipBrowserCheck ? undefined : (preview) => checkInBrowser(assembly, origin, preview);
}

async function reportLive(change: SiteChange): Promise<void> {
  // By then no server answers from an older look at the pointer.
  await setTimeout(pointerFreshMs);
  console.log([`Release ${change.releaseId} is live:`, ...describeChanges(change)].join('\n  '));
}

async function release(assembly: Assembly, names: string[], options: ReleaseOptions): Promise<void> {
  if (names.length > 0 === Boolean(options.changed))
    throw new Error('Name the packages to release, or pass --changed.');

  await withTarget(assembly, options, async (client) => {
    const packages = await buildAndUpload(client, options.changed ? undefined : names);
    if (Object.keys(packages).length === 0) return console.log('Nothing has changed.');

    const guardWork = async () => (options.force ? [] : refuseUndoingWork(client, packages));
    for (const warning of await guardWork()) console.warn(warning);

    const check: CheckPreview = async (preview) => {
      // The partner may have released since, and the switch is sure only of what was live at the preview.
      await guardWork();
      await browserCheck(assembly, client.origin, options)?.(preview);
    };

    const candidate = { packages, commit: currentCommit() };
    if (!options.preview) return reportLive(await goLive(client, candidate, 'release', check));

    const { id, path, siteUrl, expiresAt } = await passGate(client, { ...candidate, isListed: true }, check);
    console.log(
      `Preview ${id}, until ${expiresAt}:\n  ${options.to ? client.origin : siteUrl}${path}\nTo put it live: portal promote ${id}`,
    );
  });
}

function promote(assembly: Assembly, id: string, options: GateOptions): Promise<void> {
  return withTarget(assembly, options, async (client) => {
    const { live, previews } = await client.overview();
    const preview = previews.find((each) => each.id === id);
    if (!preview) throw new Error(`There is no preview ${id}, or it has expired. "portal releases" lists them.`);
    for (const [name, version] of Object.entries(preview.packages)) {
      const isOvertaken = ![preview.replaces[name], version].includes(live.packages[name]);
      if (isOvertaken)
        console.warn(
          `Warning: ${name} has changed since this preview, which replaces that. "portal rollback ${name}" brings it back.`,
        );
    }
    await reportLive(await goLive(client, preview, 'promote', browserCheck(assembly, client.origin, options)));
  });
}

function rollBack(assembly: Assembly, name: string, options: TargetOptions): Promise<void> {
  return withTarget(assembly, options, async (client) => {
    const names = Object.keys((await client.overview()).live.packages);
    if (!names.includes(name)) throw new Error(`"${name}" is not live. Choose from ${names.join(', ')}.`);
    await reportLive(await client.rollBack(name, currentActor()));
  });
}

function list(assembly: Assembly, options: TargetOptions & { json?: boolean }): Promise<void> {
  return withTarget(assembly, options, async (client) => {
    const overview = await client.overview();
    console.log(options.json ? JSON.stringify(overview, null, 2) : describeOverview(overview));
  });
}

export function releaseCommands(assembly: Assembly): Command[] {
  return [
    targetedCommand('release', 'build packages alone, check them against what is live, and switch')
      .argument('[packages...]', 'shell, or remotes such as mf-marketing')
      .option('--changed', 'every package whose build differs from the live one')
      .option('--preview', 'stop before the switch, and print a link')
      .option('--force', 'replace a live version whose commit this checkout does not contain')
      .addOption(skipCheckOption())
      .action((names, options) => release(assembly, names, options)),

    targetedCommand('promote', "check a preview's packages against what is live now, and switch")
      .argument('<id>', "the preview's id")
      .addOption(skipCheckOption())
      .action((id, options) => promote(assembly, id, options)),

    targetedCommand('rollback', "put one package's earlier version back")
      .argument('<package>')
      .action((name, options) => rollBack(assembly, name, options)),

    targetedCommand('releases', 'list what is live, its failures, the previews and the history')
      .option('--json', 'print JSON, with the whole history')
      .action((options) => list(assembly, options)),
  ];
}
