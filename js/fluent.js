// The messages of volund/core. src/base/words/host_bundle.rs calls these.

import { FluentBundle, FluentNumber, FluentResource } from '@fluent/bundle';

/** @type {FluentBundle} */
let bundle;

/** @param {string} file */
export function read(file) {
  // A number arrives with its thousands grouped, and a plural's selector reads it back.
  /** @type {import('@fluent/bundle').FluentFunction} */
  const NUMBER = ([text]) => new FluentNumber(Number(String(text).replace(/\D/g, '')));
  bundle = new FluentBundle('en', { useIsolating: false, functions: { NUMBER } });
  bundle.addResource(new FluentResource(file), { allowOverrides: true });
}

/**
 * @param {string} id
 * @param {string | undefined} attribute
 * @param {string[]} names
 * @param {string[]} values
 */
export function format(id, attribute, names, values) {
  const message = bundle.getMessage(id);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  return pattern ? bundle.formatPattern(pattern, Object.fromEntries(names.map((name, index) => [name, values[index]])), []) : undefined;
}
