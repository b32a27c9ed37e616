// What the simulator asks of the browser: `Host` in app/src/host.rs.

import { readFile, save, savePng } from "./files.ts";
import { recheck, watch } from "./surroundings.ts";
import { type Handle, loadWasm } from "./wasm.ts";

/** How long things must be quiet before a change is announced, and a resting slider counts as settled. */
const QUIET_MS = 400;
/** Flows move for this long after a change, then rest, so that an idle page uses no CPU. */
const MOTION_MS = 4000;

export interface Owner {
  settled(query: string, newStep: boolean): void;
  link(query: string): string;
}

export class Host {
  handle?: Handle;
  #quiet?: number;
  #motion?: number;

  constructor(
    readonly root: HTMLElement,
    private readonly owner: Owner,
  ) {
    root.addEventListener("click", (event) => this.#closeMenus(event.target as Element));
    root.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#closeMenus(root);
    });
  }

  /** Replaces whatever the root holds with the simulator. */
  async start(query: string): Promise<void> {
    const wasm = await loadWasm();
    this.root.replaceChildren();
    this.handle = wasm.mount(this, query);
    this.#move();
  }

  setDark(dark: boolean): void {
    this.root.classList.toggle("dark", dark);
    recheck();
  }

  #closeMenus(target: Element): void {
    for (const menu of this.root.querySelectorAll<HTMLDetailsElement>("details.menu[open]")) {
      if (menu.contains(target) && !target.closest("button, input[type=file]")) continue;
      if (menu.matches(":focus-within")) menu.querySelector("summary")?.focus();
      menu.open = false;
    }
  }

  #move(): void {
    this.root.classList.toggle("moving", true);
    clearTimeout(this.#motion);
    this.#motion = window.setTimeout(() => this.root.classList.remove("moving"), MOTION_MS);
  }

  get numberSample(): string {
    return (1234567.5).toLocaleString(navigator.language, { numberingSystem: "latn" });
  }

  get still(): boolean {
    return matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  touched(): void {
    this.#move();
    clearTimeout(this.#quiet);
    this.#quiet = window.setTimeout(() => this.handle?.settle(), QUIET_MS);
  }

  settled(query: string, newStep: boolean): void {
    this.touched();
    this.owner.settled(query, newStep);
  }

  link(query: string): string {
    return this.owner.link(query);
  }

  async copy(text: string, done: (worked: boolean) => void): Promise<void> {
    let worked = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      worked = false;
    }
    done(worked);
  }

  readonly save = save;
  readonly savePng = savePng;
  readonly readFile = readFile;
  readonly watch = watch;
}
