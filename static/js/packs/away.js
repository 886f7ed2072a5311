// Lists the packs that this device keeps.

import { shelved } from "./shelf.js";

async function list(nav) {
  for (const address of await shelved()) {
    const page = await caches.match(address, { ignoreVary: true });
    if (!page) continue;
    const title = new DOMParser().parseFromString(await page.text(), "text/html").querySelector("h1 small").textContent;
    const className = nav.children.length ? "btn btn-soft" : "btn btn-primary big";
    nav.append(Object.assign(document.createElement("a"), { href: address, textContent: title, className }));
  }
}

list(document.getElementById("kept"));
