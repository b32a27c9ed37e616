// Loads the wasm, once however many simulators a page holds.

import * as rack from "rack-glue";
import type { Host } from "./host.ts";

/** A mounted simulator: `Handle` in app/src/handle.rs. */
export interface Handle {
  load(query: string): void;
  settle(): void;
  travel(by: number): void;
  free(): void;
}

export interface Glue {
  default(options: { module_or_path: BufferSource }): Promise<unknown>;
  mount(host: Host, query: string): Handle;
}

let loading: Promise<Glue> | undefined;

export function loadWasm(): Promise<Glue> {
  loading ??= (async () => {
    const response = await fetch(new URL("./rack.wasm", import.meta.url));
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    // Streaming would need the server to know the wasm MIME type, and many course servers do not.
    await rack.default({ module_or_path: await response.arrayBuffer() });
    return rack;
  })();
  return loading;
}
