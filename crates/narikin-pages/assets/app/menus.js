/** Opens and closes each `widgets::menu`, since older browsers have no `popover`. */

for (const menu of document.querySelectorAll("dialog.menu")) {
  const button = document.querySelector(`[aria-controls="${menu.id}"]`);
  if (!(button && menu instanceof HTMLDialogElement)) continue;
  button.addEventListener("click", () => (menu.open ? menu.close() : menu.show()));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && menu.close());
  for (const name of ["pointerdown", "focusin"]) {
    document.addEventListener(name, (event) => {
      const path = event.composedPath();
      if (!path.includes(menu) && !path.includes(button)) menu.close();
    });
  }
}
