// The simulator as a page of its own.

import { onAddressChange, writeAddress } from "./address.ts";
import { startStandalone } from "./standalone.ts";

let returning = false;
const host = startStandalone(
  { isPage: true, settled: (query, newStep) => writeAddress(query, newStep && !returning) },
  () => location.search,
);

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
