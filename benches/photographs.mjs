// Times the command on photographs of mazes, which a browser fakes: at a slant, on a desk, in uneven light.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { launchChromium, volund } from '../tests/browser/site.mjs';
import { ours, peak, time } from './timing.mjs';

const MAZES = { square: '--width 40 --height 30', round: '--grid circle --height 15' };
/** The second has ten times the pixels of the first. */
const WIDTHS = [1265, 4000];

/** @param {string} flags */
function scene(flags) {
  const svg = volund(...`maze --seed 1 --ends across --format svg ${flags}`.split(' ')).toString('base64');
  return `<body style="margin: 0; display: grid; place-items: center; height: 100vh; background: #6e4b2d">
    <img src="data:image/svg+xml;base64,${svg}" style="height: 76vh; padding: 4vh; background: white; transform: perspective(300vh) rotateX(14deg) rotate(5deg)">
    <div style="position: fixed; inset: 0; background: linear-gradient(70deg, #0001, #0006)"></div>`;
}

/** @param {import('./run.mjs').Report} report */
export async function photographs(report) {
  const [folder, browser] = [mkdtempSync(path.join(tmpdir(), 'volund-')), await launchChromium()];
  for (const [name, flags] of Object.entries(MAZES)) {
    const checks = [];
    for (const width of WIDTHS) {
      const [page, file] = [await browser.newPage({ viewport: { width, height: Math.round(0.75 * width) } }), path.join(folder, `${width}.jpg`)];
      await page.setContent(scene(flags));
      await page.screenshot({ path: file, quality: 90 });
      await page.close();
      if (JSON.parse(volund('check', file).toString()).steps === null) throw new Error(`the ${name} maze at ${width} pixels is not solved`);
      checks.push(ours(`check '${file}'`));
    }
    const [small, large] = time(checks, 3);
    report(`a 12-megapixel photograph of a ${name} maze, read and solved`, peak(checks[1]), '400 MB, about 2 s');
    report('the same against a tenth of those pixels', `${(large / small).toFixed(1)}x`, '10x');
  }
  await browser.close();
  rmSync(folder, { recursive: true });
}
