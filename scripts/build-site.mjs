// Builds the site into the folder that is named: the two wasm modules, the styles and scripts, the examples and the manual.
// With --quick the modules are barely optimised. Without it, the JavaScript package is built too, into pkg/.
// With --from-trunk the folder already holds the page's module, which Trunk has built.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildSync, transformSync } from 'esbuild';
import { drawExamples } from './make-examples.mjs';
import { writeManual } from './make-manual.mjs';

const [site, ...flags] = process.argv.slice(2);
const [isQuick, isFromTrunk] = [flags.includes('--quick'), flags.includes('--from-trunk')];
/** @type {(module: string) => string} */
const profile = (module) => (isQuick ? 'quick' : module);
const target = ['es2020', 'safari16'];

/** @type {(program: string, ...words: string[]) => unknown} */
const run = (program, ...words) => execFileSync(program, words, { stdio: 'inherit' });
/** @type {(...contents: (Buffer | string)[]) => string} */
const digest = (...contents) => contents.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex').slice(0, 16);

/** @param {string[]} modules */
function compile(modules) {
  const bins = modules.flatMap((name) => ['--bin', `volund-${name}`]);
  run('cargo', 'build', '--locked', '--profile', profile(modules[0]), '--target', 'wasm32-unknown-unknown', '--no-default-features', '--features', modules.join(), ...bins);
}

/**
 * Writes a compiled module with its JavaScript into target/modules/NAME, unless that already holds it.
 * @param {string} name
 */
function bind(name) {
  const built = `${process.env.CARGO_TARGET_DIR ?? 'target'}/wasm32-unknown-unknown/${profile(name)}/volund-${name}.wasm`;
  const [folder, stamp] = [`target/modules/${name}`, `target/modules/${name}/${digest(readFileSync(built))}`];
  if (existsSync(stamp)) return;
  rmSync(folder, { recursive: true, force: true });
  // These two must be small. A script can hold bytes only as base64, which gzip packs badly unless they are packed already.
  const flags = { page: ['--reorder'], core: ['--reorder', '--deflate'] }[profile(name)] ?? [];
  run('cargo', 'run', '--quiet', '--locked', '--manifest-path', 'scripts/bindgen/Cargo.toml', '--example', 'bindgen', '--', built, folder, name, ...flags);
  // Those types are of the module's exports, and the package imports it as bytes.
  rmSync(`${folder}/${name}_bg.wasm.d.ts`);
  writeFileSync(stamp, '');
}

/** The package holds the module and the fonts, so that it needs no help from a bundler or a server to find them. */
function writePackage() {
  rmSync('pkg', { recursive: true, force: true });
  /** @type {import('esbuild').BuildOptions} */
  const options = { entryPoints: ['js/index.js'], bundle: true, target, loader: { '.wasm': 'binary', '.ttf': 'binary' } };
  buildSync({ ...options, format: 'esm', outfile: 'pkg/volund.js' });
  buildSync({ ...options, format: 'iife', globalName: 'Volund', outfile: 'pkg/volund.global.js' });
  compile(['core']);
  bind('core');
  buildSync({ entryPoints: ['js/core.js'], bundle: true, minify: true, target, format: 'esm', loader: { '.deflate': 'binary' }, outfile: 'pkg/core.js' });
  for (const file of ['js/package.json', 'js/volund.d.ts', 'js/core.d.ts', 'js/README.md', 'LICENSE-MIT', 'LICENSE-APACHE', 'www/font/OFL.txt']) {
    cpSync(file, path.join('pkg', path.basename(file)));
  }
}

/** @type {(file: string, format: 'esm' | 'iife') => string} */
const bundled = (file, format) => buildSync({ entryPoints: [file], bundle: true, minify: true, target, format, write: false }).outputFiles[0].text;
/** @type {(file: string) => string} */
const minified = (file) => transformSync(readFileSync(file), { minify: true, target, loader: file.endsWith('.css') ? 'css' : 'js' }).code;

/**
 * Puts the English of each `{{id}}` or `{{id.attribute}}` in its place. `{{languages}}` lists their codes.
 * @param {string} file
 */
function inEnglish(file) {
  const english = readFileSync('www/lang/en.ftl', 'utf8');
  return readFileSync(file, 'utf8').replace(/\{\{([\w-]+)(?:\.([\w-]+))?\}\}/g, (mark, id, attribute) => {
    if (id === 'languages') return readdirSync('www/lang').map((name) => path.parse(name).name).join(' ');
    const words = new RegExp(attribute ? `^${id} =\n(?: .*\n)*? +\\.${attribute} = (.*)` : `^${id} = (.*)`, 'm').exec(english);
    if (!words) throw new Error(`en.ftl has nothing for ${mark}`);
    return words[1];
  });
}

/** The files whose names hold a digest in place of BUILD, so that no cache can pair a page with another build's code. */
function code() {
  const page = isFromTrunk ? path.join(site, 'volund-page') : 'target/modules/page/page';
  return {
    'volund-page-BUILD.js': minified(`${page}.js`),
    'volund-page-BUILD.wasm': readFileSync(`${page}_bg.wasm`),
    'engine-BUILD/client.js': bundled('js/client.js', 'esm'),
    'engine-BUILD/worker.js': bundled('js/worker.js', 'iife'),
    'engine-BUILD/engine.wasm': readFileSync('target/modules/engine/engine_bg.wasm'),
    'style-BUILD.css': ['controls', 'header', 'layout', 'lesson', 'pictures', 'book', 'game'].map((name) => minified(`www/${name}.css`)).join(''),
  };
}

/** Tells the service worker which files to fetch at once, and gives the build a name. */
function writeServiceWorker() {
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' }).filter((file) => statSync(path.join(site, file)).isFile()).sort();
  const source = readFileSync('www/worker.js', 'utf8');
  const release = digest(source, ...files.map((file) => readFileSync(path.join(site, file))));
  const list = JSON.stringify(files.filter((file) => !file.startsWith('font/packs/')).map((file) => `./${file}`));
  writeFileSync(path.join(site, 'worker.js'), source.replace('unstamped', release).replace('FILES = []', `FILES = ${list}`));
}

const modules = isFromTrunk ? ['engine'] : ['page', 'engine'];
// Together the two share one compilation of the core, but then each carries all that the other exports.
for (const together of isQuick ? [modules] : modules.map((name) => [name])) compile(together);
modules.forEach(bind);
if (!isQuick) writePackage();

// It must run in a browser that is too old for the rest.
const failure = transformSync(inEnglish('www/failure.js'), { minify: true, target: 'es5' }).code;
const files = { ...code(), 'boot.js': minified('www/boot.js'), 'failure.js': failure };
const build = digest(...Object.values(files));
const page = inEnglish('index.html').replace(/ *<link data-trunk.*\n/, '').replaceAll('BUILD', build);
rmSync(site, { recursive: true, force: true });
mkdirSync(path.join(site, `engine-${build}`), { recursive: true });
for (const [name, content] of Object.entries({ ...files, 'index.html': page })) writeFileSync(path.join(site, name.replace('BUILD', build)), content);
for (const name of ['icons', 'font', 'data', 'lang', 'players', 'manifest.webmanifest']) cpSync(`www/${name}`, path.join(site, name), { recursive: true });
// The engine carries these.
rmSync(path.join(site, 'data/packs'), { recursive: true });
writeFileSync(path.join(site, 'players/index.html'), inEnglish('www/players/index.html'));
await drawExamples(site);
await writeManual(site);
writeServiceWorker();
