// The service worker's copies: a cache for each pack, named by its address.

export const PREFIX = "word-parlour-pack:";

// Newest first.
export async function shelved() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  return names.reverse().map((name) => name.slice(PREFIX.length));
}
