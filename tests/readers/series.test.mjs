// Many mazes at once, read back by NumPy.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT, volund } from '../browser/site.mjs';
import { needProgram, test } from '../needs.mjs';
import { run, scratch } from './programs.mjs';

/** Several Pythons may be installed. The one that runs NumPy's own script has NumPy. */
function python(program) {
  const [, interpreter] = readFileSync(needProgram(['f2py3', 'f2py']), 'utf8').match(/^#! *(\S+)/);
  return run(interpreter, '-c', `import os; os.chdir(${JSON.stringify(path.dirname(scratch('mazes.npy')))})\n${program}`).toString().trim();
}

test('NumPy reads the array, which has the walls of each seed, and runs the lines of the manual', () => {
  volund('maze', '--width', 7, '--height', 4, '--seeds', '5-2004', '-o', scratch('mazes.npy'));
  const read = JSON.parse(python('import json, numpy; a = numpy.load("mazes.npy"); print(json.dumps([str(a.dtype), a.shape, a[[0, 700, 1999]].tolist()]))'));
  const bits = (seed) => volund('maze', '--width', 7, '--height', 4, '--seed', seed, '--format', 'bits').toString().trim().split('\n');
  assert.deepEqual(read, ['uint8', [2000, 4, 7], [5, 705, 2004].map((seed) => bits(seed).map((row) => [...row].map((digit) => parseInt(digit, 16))))]);

  const [, lines] = readFileSync(path.join(ROOT, 'docs/formats.md'), 'utf8').match(/```python\n(.*?)```/s);
  assert.match(python(lines), /^\(2000, 4, 7\) 0\.[45]/);
});
