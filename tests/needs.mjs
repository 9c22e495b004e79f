// Browsers and readers that a platform may not have. A test that lacks one is skipped, except in CI, where it fails.

import { existsSync } from 'node:fs';
import path from 'node:path';
import { test as nodeTest } from 'node:test';

class MissingProgram extends Error {}

/**
 * The path of a program, by the first of its names that is on the PATH.
 * @param {string[]} names
 * @param {string} [advice]
 */
export function needProgram(names, advice = 'Install it.') {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const found = names.flatMap((name) => folders.map((at) => path.resolve(at, name))).find(existsSync);
  if (!found) throw new MissingProgram(`${names[0]} is not on the PATH. ${advice}`);
  return found;
}

/**
 * A test that runs until it needs a missing program, so that there is no list of needs to keep up.
 * @param {string} name
 * @param {(t: import('node:test').TestContext) => unknown} body
 */
export function test(name, body) {
  return nodeTest(name, async (t) => {
    try {
      await body(t);
    } catch (error) {
      if (!(error instanceof MissingProgram) || process.env.CI) throw error;
      t.skip(error.message);
    }
  });
}
