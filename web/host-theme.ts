// Works out whether the page around an element is dark, and notices when that may have changed.

import { toRgb } from "./surroundings.ts";

function* outwards(element: Element): Generator<Element> {
  for (let at: Element | undefined = element; at; at = at.parentElement ?? (at.getRootNode() as ShadowRoot).host)
    yield at;
}

function isBright(colour: string): boolean {
  const rgb = toRgb(colour);
  return 0.3 * (rgb >> 16) + 0.59 * ((rgb >> 8) & 255) + 0.11 * (rgb & 255) > 128;
}

/** The nearest opaque background decides; on a page with none, light text means a dark page. */
export function isOnDark(element: Element): boolean {
  for (const at of outwards(element)) {
    const colour = getComputedStyle(at).backgroundColor;
    if (colour && !/^rgba|\/|transparent/.test(colour)) return !isBright(colour);
  }
  return isBright(getComputedStyle(element).color || "black");
}

/** Sites switch themes by the system's setting, or by an attribute somewhere above us. Returns a way to stop. */
export function watchTheme(element: Element, changed: () => void): () => void {
  let frame = 0;
  const soon = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(changed);
  };
  const [observer, listening] = [new MutationObserver(soon), new AbortController()];
  const { signal } = listening;
  for (const at of outwards(element)) observer.observe(at, { attributes: true });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", soon, { signal });
  document.addEventListener("transitionend", (event) => /color/.test(event.propertyName) && soon(), { signal });
  return () => {
    observer.disconnect();
    listening.abort();
    cancelAnimationFrame(frame);
  };
}
