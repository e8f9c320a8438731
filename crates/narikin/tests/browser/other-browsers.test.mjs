// A smaller set, for Firefox and WebKit: whatever leans on the browser the most.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chosenForm, SITE } from "./forms.mjs";
import { BROWSERS, DrivenTab, until } from "./webdriver.mjs";

/** `scripts/test` lists here those that it could not install. */
const MISSING = process.env.NARIKIN_WITHOUT ?? "";

for (const [name, open] of Object.entries(BROWSERS)) {
  test(`in ${name}`, { skip: MISSING.includes(name) && "it is not installed" }, async (t) => {
    const form = chosenForm();
    await form.start();
    t.after(() => form.close());
    const tab = new DrivenTab(await open(t));
    const goto = (path) => tab.goto(form.url + path);

    await t.test("a link opens a lesson, in which a move is judged", async () => {
      await goto("learn/head-gold");
      await tab.attempt("G*5b");
      await tab.sees('.speech[data-stage="solved"]');
      const square = (it) => [it.offsetWidth > 20, it.querySelector("img").naturalWidth > 0];
      await until(async () => (await tab.at('[data-place="5b"]', square)).every(Boolean));
    });

    // All that follows is then offline.
    if (SITE) await form.kill();

    await t.test("the computer answers, and the game survives reload and Back", async () => {
      await tab.click(".brand");
      await tab.click("#start");
      await tab.sees("#status", "Your move");
      await tab.attempt("7g7f");
      await tab.sees("#moves li:nth-child(2)");
      // Firefox's own command is a forced reload, which passes a service worker by.
      await tab.at("#moves", (it) => [it.remove(), location.reload()]);
      await tab.sees("#moves li:nth-child(2)");
      await tab.holds("7f", "P");
      await tab.click('nav [href$="/library"]');
      await tab.sees("#games");
      await tab.command("Back");
      await tab.sees("#status", "Your move");
      await tab.attempt("1g1f");
      await tab.sees("#moves li:nth-child(4)");
      assert.equal(await tab.at("html", () => location.href), `${form.url}games/1`);
    });

    await t.test("a pasted game is imported and reviewed", async () => {
      await goto("library");
      await tab.click("header [data-import]");
      await tab.at("#pasted", (it) => it.setRangeText("P-76 P-34 S-68 Bx88+ resigns"));
      await tab.click("#import-text");
      await tab.click("#import-open");
      await tab.click("#review[href]");
      await tab.sees('[data-finished="true"]');
    });

    await t.test("the engine shows its lines, and a long search is stopped", async () => {
      // A page that is left hands its searches on, so the next starts two workers at once.
      for (let visit = 0; visit < 4; visit++) {
        await goto("study?sfen=9/9/9/9/4k4/9/9/9/9_b_R2B2N9Pr4g4s2n4l9p");
        await tab.click("#analyse");
        await tab.sees("#lines button");
        await tab.click("[name=tab][value=mate]");
        await tab.click("#report");
        await tab.click("#stop:not([hidden])");
        await tab.sees("#solution p");
      }
    });
  });
}
