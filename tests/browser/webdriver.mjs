// WebKitGTK, which is Safari's engine, on a virtual display and driven over plain WebDriver.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from './site.mjs';

/** How long to wait for anything before giving up, in milliseconds. Generous, for a busy machine. */
const PATIENCE = 120_000;
/** The key under which WebDriver names an element. */
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

async function until(what, attempt) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(50)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Whether any process in the child's group was there to be signalled. */
function signalGroup(child, signal) {
  try {
    return process.kill(-child.pid, signal);
  } catch {
    return false;
  }
}

/** A browser that lasts as long as the test `t`. */
export async function launchWebKit(t) {
  const [driverProgram, screenProgram] = [findProgram('WEBKIT_DRIVER', ['WebKitWebDriver']), findProgram('XVFB', ['Xvfb'])];
  const home = mkdtempSync(path.join(tmpdir(), 'volund-webkit-'));
  const children = [];
  let log = '';

  /** Each program leads a process group, so that whatever it starts ends with it. */
  function start(program, flags, env) {
    const child = spawn(program, flags, { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
    child.stderr.on('data', (text) => (log += text));
    child.on('error', (error) => (log += error));
    children.unshift(child);
    return child;
  }
  const isRunning = (child) => child.pid && child.exitCode === null && child.signalCode === null;
  const whenReady = (child, attempt) => until(child.spawnfile, () => {
    if (!isRunning(child)) throw new Error(`${child.spawnfile} has stopped:\n${log}`);
    return attempt();
  });

  // Ctrl-C does not reach other groups.
  const stop = () => children.forEach((child) => signalGroup(child, 'SIGTERM'));
  const quit = () => process.exit(1);
  process.on('exit', stop).on('SIGINT', quit).on('SIGTERM', quit);
  t.after(async () => {
    stop();
    await until('the browser to end', () => !children.some(isRunning));
    children.forEach((child) => signalGroup(child, 'SIGKILL'));
    process.off('exit', stop).off('SIGINT', quit).off('SIGTERM', quit);
    rmSync(home, { recursive: true, maxRetries: 5 });
  });

  // Xvfb picks a free display, and prints its number once it is ready.
  const screen = start(screenProgram, ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1600x1200x24']);
  let display = '';
  screen.stdout.on('data', (text) => (display += text));
  await whenReady(screen, () => display.endsWith('\n'));

  // A bare environment keeps the browser away from the user's own desktop, settings and downloads.
  const env = { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, DISPLAY: `:${display.trim()}`, NO_AT_BRIDGE: '1', WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  const port = await freePort();
  const driver = start(driverProgram, [`--port=${port}`], env);
  driver.stdout.resume();

  async function ask(route, body) {
    const request = body ? { method: 'POST', body: JSON.stringify(body) } : {};
    const response = await fetch(`http://127.0.0.1:${port}/${route}`, { ...request, signal: AbortSignal.timeout(PATIENCE) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route}: ${value.error}: ${value.message}\n${log}`);
    return value;
  }
  await whenReady(driver, () => ask('status').catch(() => null));
  // With no options, the driver starts the MiniBrowser that it was built with.
  const { sessionId } = await ask('session', { capabilities: { alwaysMatch: { timeouts: { script: PATIENCE } } } });
  const command = (route, body) => ask(`session/${sessionId}/${route}`, body);
  await command('window/rect', { width: 1440, height: 1000 });

  const find = async (selector) => (await command('element', { using: 'css selector', value: selector }))[ELEMENT];
  const evaluate = (action, ...args) => command('execute/sync', { script: `return (${action})(...arguments)`, args });
  return {
    evaluate,
    until,
    goto: (url) => command('url', { url }),
    click: async (selector) => command(`element/${await find(selector)}/click`, {}),
    waitFor: (condition, ...args) => until(`${condition} ${args}`, () => evaluate(condition, ...args)),
  };
}
