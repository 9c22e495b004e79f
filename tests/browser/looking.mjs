// What a visitor can see and reach, and what axe-core makes of it.

import assert from 'node:assert/strict';
import axe from 'axe-core';

/** Whether all of an element is in the window, with nothing on top of it. */
const isInView = (locator) => locator.evaluate((element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const isOnTop = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
  return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight && [top + 2, bottom - 2].every(isOnTop);
});

export async function assertInView(...parts) {
  for (const part of parts) {
    const { width, height } = part.page().viewportSize();
    assert.ok(await isInView(part), `${part} is at ${JSON.stringify(await part.boundingBox())} in ${width} x ${height}`);
  }
}

/** Only violations are worked out in detail, since naming every element that passes is slow. */
export async function violations(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ['violations'] }));
  return violations.map(({ id, nodes }) => `${id} ${nodes[0].target}`);
}
