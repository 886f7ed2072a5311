// The service worker. It answers for what keeping.js has shelved, and offers the packs in place of
// a page that cannot be fetched. It stores nothing itself.

const SLOW_MS = 1500;
const PATIENCE_MS = 4000;

const { scope } = self.registration;
const shelved = (request) => caches.match(request, { ignoreVary: true, ignoreSearch: true });
const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
// A proxy answers for a server that has stopped. The server's own 503 says when to try again.
const isProxysApology = ({ status, headers }) => status >= 502 && !headers.has("Retry-After");

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(page(request));
  else if (request.url.startsWith(`${scope}static/`)) event.respondWith(file(request));
});

async function file(request) {
  return (await shelved(request)) ?? fetch(request);
}

async function page(request) {
  const kept = await shelved(request);
  if (kept) return kept;
  const reply = fetch(request);
  const response = await Promise.race([reply, silence(reply)]).catch(() => null);
  if (response && !isProxysApology(response)) return response;
  return (await shelved(`${scope}vowels/pack/away`)) ?? reply;
}

// Away from home, a request may hang rather than fail. But so does one that waits for a NAS's
// disks, so this asks for a file that is served from memory, and gives up only if that hangs too.
async function silence(reply) {
  if (await Promise.race([reply, pause(SLOW_MS)])) return reply;
  const probe = fetch(`${scope}static/any/icons/icon.svg`, { method: "HEAD", cache: "no-store" });
  return (await Promise.race([probe, pause(PATIENCE_MS)])) ? reply : null;
}
