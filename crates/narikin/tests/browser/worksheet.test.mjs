// Worksheets, on the screen and on paper.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startApp } from "./harness.mjs";

test("two pages of puzzles print as two leaves and a key, on A4 and on Letter", async (t) => {
  const { page } = await (await startApp(t)).open("/puzzles/themes");
  await page.click("text=Imprimir exercícios");
  await page.selectOption("[name=pages]", "2");
  await page.locator("figure").nth(11).waitFor();
  await page.evaluate(() => Promise.all([...document.images].map((picture) => picture.decode())));
  assert.equal(await page.locator(".key li").count(), 12);
  await page.emulateMedia({ media: "print" });
  const letter = page.locator(".key .figurine b").first();
  assert.notEqual(await letter.evaluate((it) => getComputedStyle(it).fontSize), "0px");
  for (const format of ["A4", "Letter"]) {
    const file = (await page.pdf({ format })).toString("latin1");
    assert.equal(file.match(/\/Type \/Page\b/g).length, 3, format);
  }
});

test("a study's comment is in the key, and not beside its diagram", async (t) => {
  const tab = await (await startApp(t)).open("/study");
  const { page } = tab;
  await tab.attempt("7g7f");
  await page.waitForURL(/study\/1/);
  await page.fill("#comment", "Abre o <b>bispo</b>.");
  await Promise.all([page.waitForResponse(/study\/act/), page.click("#share")]);
  await page.click("#worksheet");
  await tab.sees(".key li", "Abre o <b>bispo</b>.");
  assert.doesNotMatch(await page.textContent("figure"), /bispo/);
});
