import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';

// A port lies unused until its program starts, and during a restart. So that nobody takes it meanwhile, each process
// has a block of its own, below the ports that the system hands out.
const blockSize = 60;
let block;
let portsTried = 0;

// The start of a block is for `borrowPort`.
const lentPorts = 10;
const borrowed = new Set();

/** Gives nothing if the port is taken. */
function listenOn(port) {
  const server = createServer().listen(port, '127.0.0.1');
  return once(server, 'listening').then(
    () => server,
    () => undefined,
  );
}

/** A block belongs to whoever listens on the port before it, which this process does until it ends. */
async function claimBlock() {
  for (let port = 11_000; port < 31_000; port += blockSize + 1) {
    if ((await listenOn(port))?.unref()) return port + 1;
  }
  throw new Error('Every block of ports is taken');
}

async function isFree(port) {
  const probe = await listenOn(port);
  if (probe) await once(probe.close(), 'close');
  return Boolean(probe);
}

export async function freePort() {
  block ??= claimBlock();
  const firstPort = (await block) + lentPorts;
  const count = blockSize - lentPorts;

  for (let attempt = 0; attempt < count; attempt++) {
    const port = firstPort + (portsTried++ % count);
    if (await isFree(port)) return port;
  }
  throw new Error(`None of the ${count} ports from ${firstPort} is free`);
}

/** The same few ports again and again. Rendered pages name their port, and so serve the next portal only on that. */
export async function borrowPort() {
  block ??= claimBlock();
  const firstPort = await block;

  for (let port = firstPort; port < firstPort + lentPorts; port++) {
    if (borrowed.has(port)) continue;
    borrowed.add(port);
    if (await isFree(port)) return { port, giveBack: () => borrowed.delete(port) };
    borrowed.delete(port);
  }
  throw new Error(`None of the ${lentPorts} ports from ${firstPort} is free`);
}

export const freePorts = (count) => Promise.all(Array.from({ length: count }, freePort));

/** Starts a program and waits until it prints something that matches `ready`. */
export async function startProgram([program, ...args], { cwd, env, ready }) {
  // A group of its own, so that stopping it also stops what npm has started.
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, detached: true });
  const closed = once(child, 'close');
  let output = '';

  const match = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        if (ready.test(output)) resolve(ready.exec(output));
      });
    }
    closed.then(() => reject(new Error(`${program} ended early:\n${output}`)), reject);
  });

  return {
    match,
    pid: child.pid,
    output: () => output,
    /** Gives the exit code. */
    async stop(signal = 'SIGTERM') {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, signal);
      return (await closed)[0];
    },
  };
}
