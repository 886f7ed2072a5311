// A test of the script check. It must object to each marked line, or the mark is an error.

list.replaceChildren(); // eslint-disable-line
document.body.replaceChildren(); // eslint-disable-line
words.at(-1); // eslint-disable-line
words.findLast(Boolean); // eslint-disable-line
words.toSorted(); // eslint-disable-line
form.requestSubmit(); // eslint-disable-line
dialog.showModal(); // eslint-disable-line
list.checkVisibility(); // eslint-disable-line
list.inert = true; // eslint-disable-line
Object.hasOwn(words, 0); // eslint-disable-line
Object.groupBy(words, String); // eslint-disable-line
structuredClone(words); // eslint-disable-line
crypto.randomUUID(); // eslint-disable-line
AbortSignal.timeout(1); // eslint-disable-line
navigator.userActivation.isActive; // eslint-disable-line
navigator.wakeLock.request(); // eslint-disable-line
document.startViewTransition(); // eslint-disable-line
requestIdleCallback(Boolean); // eslint-disable-line
new BroadcastChannel("a"); // eslint-disable-line
new Intl.Segmenter(); // eslint-disable-line
Promise.withResolvers(); // eslint-disable-line
list.querySelector("a:has(b)"); // eslint-disable-line
/(?<=a)b/.test(""); // eslint-disable-line
document.documentElement.requestFullscreen(); // eslint-disable-line
navigator.vibrate(1); // eslint-disable-line

// It must allow these.
AbortSignal.timeout?.(1);
if (navigator.vibrate) navigator.vibrate(1);
