// Keeps the page's URL, and so its Back button, in step with the simulator.

/** Safari throws after 100 history calls in 30 s, so past this many the next one waits. */
const MOST_WRITES = 80;
const WINDOW_MS = 30_000;

let writes: number[] = [];
let waiting: number | undefined;

function linkTo(query: string): string {
  const url = new URL(location.href);
  url.search = query;
  return url.href;
}

export function writeAddress(query: string, newEntry: boolean): void {
  clearTimeout(waiting);
  if (linkTo(query) === location.href) return;
  writes = writes.filter((time) => Date.now() - time < WINDOW_MS);
  if (writes.length >= MOST_WRITES) {
    waiting = window.setTimeout(() => writeAddress(query, newEntry), 1000);
    return;
  }
  writes.push(Date.now());
  try {
    history[newEntry ? "pushState" : "replaceState"](null, "", linkTo(query));
  } catch {
    // A sandboxed frame has no address to keep; Copy link still works.
  }
}

export function onAddressChange(changed: (query: string) => void): void {
  addEventListener("popstate", () => {
    clearTimeout(waiting);
    changed(location.search);
  });
}
