/** The sheet's one button. */

import { find } from "../app/page.js";

find("#print").addEventListener("click", () => print());
