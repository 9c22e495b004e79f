// Keeps a book's own pictures and fonts between visits, each under the name that links know it by.

const STORE = 'files';

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T>}
 */
function inStore(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('volund');
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = use(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/** @type {(name: string) => Promise<Uint8Array | undefined>} */
export const loadFile = (name) => inStore('readonly', (store) => store.get(name));

/** @type {(name: string, bytes: Uint8Array) => Promise<unknown>} */
export const storeFile = (name, bytes) => inStore('readwrite', (store) => store.put(bytes, name));

/** @param {string[]} names */
export async function keepOnly(names) {
  const stored = await inStore('readonly', (store) => store.getAllKeys());
  for (const name of stored.filter((name) => !names.includes(String(name)))) await inStore('readwrite', (store) => store.delete(name));
}
