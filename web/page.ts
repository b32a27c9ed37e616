// The simulator as a page of its own.

import { linkTo, onAddressChange, writeAddress } from "./address.ts";
import { Host } from "./host.ts";

let returning = false;
const host = new Host(document.getElementById("app") as HTMLElement, {
  link: linkTo,
  settled: (query, newStep) => writeAddress(query, newStep && !returning),
});

const dark = matchMedia("(prefers-color-scheme: dark)");
const followTheme = (): void => host.setDark(dark.matches);
dark.addEventListener("change", followTheme);
followTheme();

onAddressChange((query) => {
  returning = true;
  host.handle?.load(query);
  returning = false;
});

addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  const typing = event.target instanceof Element && event.target.matches("input[type=text], textarea");
  if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  host.handle?.travel(key === "y" || event.shiftKey ? 1 : -1);
});

// The wasm's words are not there to use when the wasm is what failed.
host.start(location.search).catch((error: Error) => {
  const status = document.getElementById("status");
  if (!status) throw error;
  status.textContent = `This is the default rack. Its controls could not start (${error.message}). Reload the page, or try a browser with WebAssembly switched on.`;
});
