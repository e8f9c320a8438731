/** What the service worker adds to every page. `assets/app/page.js` knows it as `site`. */

import { root } from "./addresses.js";
import { fetchStream } from "./link.js";
import "./upkeep.js";

Object.assign(globalThis, { narikinSite: { root: root.href, fetchStream } });
