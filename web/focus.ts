// Keeps the keyboard's place when parts of the simulator go away.

const CONTROLS = "button, input, select, summary, textarea, canvas";

/** Closes each open menu, unless `target` is a setting inside it. */
export function closeMenus(root: HTMLElement, target: Element): void {
  for (const menu of root.querySelectorAll<HTMLDetailsElement>("details.menu[open]")) {
    if (menu.contains(target) && !target.closest("button, input[type=file]")) continue;
    if (menu.matches(":focus-within")) menu.querySelector("summary")?.focus();
    menu.open = false;
  }
}

/** If the focus is inside `root`, puts it on the control in the same place once `rebuild` has run. */
export function keepFocus(root: HTMLElement, rebuild: () => void): void {
  const index = [...root.querySelectorAll(CONTROLS)].findIndex((control) => control.matches(":focus"));
  rebuild();
  root.querySelectorAll<HTMLElement>(CONTROLS)[index]?.focus({ preventScroll: true });
}
