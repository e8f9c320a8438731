// Club night, with the host at the computer and members on phones. They come by 127.0.0.2, which
// only Linux has.

import { test } from "node:test";
import { PHONE, PROGRAM_ONLY, startApp } from "./harness.mjs";

const LINUX = { skip: PROGRAM_ONLY.skip || process.platform !== "linux" };

async function openClub(t, names) {
  const app = await startApp(t, ["--lan=127.0.0.2"]);
  const host = await app.open("/club");
  await host.page.click("text=Abrir o clube");
  const link = await host.page.inputValue("#invitation");
  const phones = [];
  for (const name of names) {
    const phone = await app.open(link, PHONE);
    await phone.page.fill("[name=name]", name);
    await phone.page.click("text=Entrar");
    await phone.sees("h1", `Olá, ${name}`);
    phones.push(phone);
  }
  return { app, host, phones };
}

test(
  "the host sends a position and a lesson, sees the answers, and shows a board",
  LINUX,
  async (t) => {
    const { host, phones } = await openClub(t, ["Ana <i>"]);
    const [ana] = phones;
    const study = await host.duplicate();
    await study.page.goto("/study");
    await study.attempt("7g7f");
    await host.page.locator('[name=sfen][value*=" w "]').waitFor({ state: "attached" });
    await host.page.click("#send > button:text('Posição')");
    await host.page.click("dialog[open] .primary");
    await ana.page.click("#tasks a:has-text('O que você jogaria?')");
    await ana.attempt("3c3d");
    await host.sees(".poll", "Ana <i>");
    await host.sees(".task summary", "1 de 1");

    await host.page.click("#send > button:text('Lição')");
    await host.page.selectOption("[name=lesson]", "gold");
    await host.page.click("dialog[open] .primary");
    await ana.sees("#call", "Lição");
    await ana.page.click("#call a");
    await host.sees("#here", "general de ouro");

    const projector = await host.duplicate();
    await projector.page.goto("/club/projector");
    await ana.sees("#call", "Acompanhar");
    await ana.page.click("#call a");
    await study.attempt("8c8d");
    await Promise.all([ana.holds("8d", "p"), projector.holds("8d", "p")]);
  },
);

test("a round moves the phones to their boards, and results make the table", LINUX, async (t) => {
  const { app, host, phones } = await openClub(t, ["Ana", "Bia"]);
  const { page } = host;
  for (const name of ["Caio", "Duda"]) {
    await page.fill("#add input", name);
    await page.press("#add input", "Enter");
    await host.sees("#here", name);
  }
  await page.click('[data-name="Ana"]');
  await page.selectOption("#editor [name=grade]", "1");
  await page.click("#editor .primary");
  await host.sees("#here", "1º dan");
  await page.click("#new-tournament > button");
  await page.check("[name=system][value=round-robin]");
  await page.click("dialog[open] .primary");
  await page.click("text=Começar a rodada 1");
  // Ana meets Duda and Bia meets Caio, who have no phones.
  for (const board of [1, 2]) await page.selectOption(`#pairing-${board} select`, "black");
  await page.click("text=Começar a rodada 2");

  const [ana, bia] = phones;
  await bia.sees("#black", "Ana");
  await ana.sees("#status", "Sua vez");
  await ana.play("7g7f");
  const wall = await host.duplicate();
  await wall.page.goto("/club/wall");
  await bia.play("3c3d");
  await wall.page.locator('.games img[src$="version=2"]').waitFor();
  await bia.page.click("#resign");
  await bia.page.click("dialog .danger");
  await page.locator("#pairing-3 option[value=black][selected]").waitFor({ state: "attached" });
  await ana.page.click("text=Voltar ao clube");
  await ana.sees("#standings .own", "Ana");

  app.allow(/ERR_|WebSocket connection/);
  await page.click("text=Encerrar o clube");
  await page.click("#club-question .danger");
  await ana.sees("#gone", "O clube encerrou");
  await host.sees("h2", "O jogo por Wi-Fi está desligado");
});
