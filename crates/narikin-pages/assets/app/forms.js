/** Carries what the user has entered in a page's forms across a reload that we cause. */

import { keep, kept } from "./page.js";

const CONTROLS = "main form:not([data-preferences]) :is(input:not([type=hidden]), select, details)";

/** @param {Element} control */
function propertyOf(control) {
  if (control.matches("details")) return "open";
  return control.matches("[type=radio], [type=checkbox]") ? "checked" : "value";
}

const controls = () => [...document.querySelectorAll(CONTROLS)];

export function reloadKeepingForms() {
  const entered = controls().map((control) => Reflect.get(control, propertyOf(control)));
  keep("forms", entered);
  location.reload();
}

const entered = kept("forms");
keep("forms", null);
if (entered?.length === controls().length) {
  for (const [index, control] of controls().entries()) {
    Reflect.set(control, propertyOf(control), entered[index]);
  }
}
