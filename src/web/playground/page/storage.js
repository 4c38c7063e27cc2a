// What all users of the browser's storage need.

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * Even looking at the storage throws where it is denied.
 * @type {<T>(use: () => T) => T | undefined}
 */
export function tolerate(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
