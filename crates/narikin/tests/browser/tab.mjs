// A tab of Chromium, as tests and the site's benchmark use it.

/** A Playwright `page`, with ways to use the board on it. Places are as in `7f` and `P*`. */
export class Tab {
  static async open(context, path) {
    const tab = new Tab();
    tab.page = await context.newPage();
    // A test writes `/learn`, wherever the app lies.
    for (const name of ["goto", "waitForURL"]) {
      const plain = tab.page[name].bind(tab.page);
      tab.page[name] = (to, options) => plain(to.startsWith?.("/") ? `.${to}` : to, options);
    }
    await tab.page.goto(path);
    return tab;
  }

  /** Makes the first visit to the static site, which ends on its home page. */
  async install() {
    await this.page.goto("/");
    await this.page.waitForSelector(".brand", { state: "attached", timeout: 120_000 });
    await this.page.waitForLoadState();
  }

  /** Another tab of the same browser, at the same address. */
  duplicate() {
    return Tab.open(this.page.context(), this.page.url());
  }

  /** The status of the answer to a script's request: a GET or, given a body, a POST of JSON. */
  status(path, body) {
    const headers = { "content-type": "application/json" };
    const options = body && { method: "POST", headers, body: JSON.stringify(body) };
    return this.page.evaluate(async (it) => (await fetch(...it)).status, [path, options]);
  }

  cell(place) {
    return this.page.locator(`[data-place="${place}"]`);
  }

  /** Waits until an element shows this text. */
  async sees(selector, text) {
    await this.page.locator(selector).filter({ hasText: text }).first().waitFor();
  }

  /** Waits until a place holds this piece, as in SFEN, or with "" none. */
  async holds(place, piece) {
    await this.page.locator(`[data-place="${place}"][data-piece="${piece}"]`).waitFor();
  }

  /** The places with a mark of this kind. */
  marked(kind) {
    const cells = this.page.locator(`[data-marks~="${kind}"]`);
    return cells.evaluateAll((all) => all.map((cell) => cell.dataset.place));
  }

  /** What the board shows, once it has been given something. */
  boardState() {
    return this.page.locator("shogi-board").evaluate(async (board) => {
      while (!board.state) await new Promise((resolve) => setTimeout(resolve, 20));
      return board.state;
    });
  }

  /** Tries a move in USI by two taps, and answers the promotion question if there is one. */
  async attempt(usi) {
    const { turn, legal } = await this.boardState();
    const [from, to] = [usi.slice(0, 2), usi.slice(2, 4)];
    await this.cell(turn === "white" ? from.toLowerCase() : from).click();
    await this.cell(to).click();
    if (legal.includes(from + to) && legal.includes(`${from + to}+`)) {
      const faces = this.page.locator("shogi-board button:not([slot] *)");
      await faces.nth(usi.endsWith("+") ? 0 : 1).click();
    }
  }

  /** Plays moves in USI, each once the one before stands in the move list. */
  async play(moves) {
    for (const usi of moves.split(" ")) {
      const lines = this.page.locator("#moves li");
      const before = await lines.count();
      await this.attempt(usi);
      await lines.nth(before).waitFor();
    }
  }

  moves() {
    return this.page.locator("#moves span").allTextContents();
  }

  async fillNewGame(fields) {
    for (const [name, value] of Object.entries(fields)) {
      const control = this.page.locator(`#new-game [name="${name}"]`).first();
      if (!(await control.isVisible())) await this.page.click("#new-game summary");
      const type = await control.evaluate((it) => it.type);
      if (type === "radio") await this.page.check(`#new-game [name="${name}"][value="${value}"]`);
      else if (type === "select-one") await control.selectOption(value);
      else await control.fill(String(value));
    }
  }
}
