// The page as one file. The full bundle travels inside it, gzipped, and nothing is fetched.

import packed from "wasm-text";
import { loadWasm } from "./wasm.ts";

loadWasm("full", () => {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
});
import("./page.ts");
