// The package's one error, and how the engine's refusals become it.

export class VolundError extends Error {
  /**
   * @param {string} message
   * @param {string | null} option
   */
  constructor(message, option) {
    super(message);
    this.name = 'VolundError';
    this.option = option;
  }

  /**
   * Each entry has its own copy of this class, and one program may use both.
   * @param {unknown} error
   */
  static [Symbol.hasInstance](error) {
    return this === VolundError ? error instanceof Error && error.name === 'VolundError' : super[Symbol.hasInstance](error);
  }
}

/**
 * It has no lookbehind, which Safari reads only from 16.4.
 * @param {string} name
 */
export const hyphenated = (name) => name.replace(/([a-z])([A-Z])/g, '$1-$2').toLowerCase();

/**
 * Calls the engine, and throws its refusals as ours, with the option spelt as the caller spelt it.
 * @template T
 * @param {() => T} call
 * @param {string[]} given
 */
export function ask(call, given = []) {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof Error && 'option' in error)) throw error;
    const named = /** @type {string | null} */ (error.option);
    const isUnknown = (/** @type {string} */ name) => error.message.startsWith(`There is no option "${hyphenated(name)}"`);
    const spelt = given.find((name) => (named ? hyphenated(name) === named : isUnknown(name)));
    const message = spelt ? error.message.replace(hyphenated(spelt), spelt) : error.message;
    throw new VolundError(message, spelt ?? named);
  }
}
