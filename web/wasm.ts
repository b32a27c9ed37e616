// Loads each of the two bundles once, however many simulators a page holds.

import * as rack from "rack-glue";
import type { Host } from "./host.ts";

/** A mounted simulator: `Handle` in app/src/handle.rs. */
export interface Handle {
  load(query: string): void;
  edit(query: string, removed: string): void;
  query(): string;
  scenario(): string;
  setScenario(json: string): void;
  report(): string;
  settle(): void;
  travel(by: number): void;
  memory(): string;
  recall(memory: string): void;
  upgradeFailed(): void;
  free(): void;
}

export interface Glue {
  default(options: { module_or_path: BufferSource }): Promise<unknown>;
  mount(host: Host, query: string): Handle;
  Handle: { claims(attribute: string): boolean };
}

export type BundleName = "rack" | "full";

const loading: Partial<Record<BundleName, Promise<Glue>>> = {};

async function download(name: BundleName): Promise<BufferSource> {
  // Bundlers find the files by these literal addresses.
  const url = name === "rack" ? new URL("./rack.wasm", import.meta.url) : new URL("./full.wasm", import.meta.url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  // Streaming would need the server to know the wasm MIME type, and many course servers do not.
  return response.arrayBuffer();
}

/** `source` gives the bytes where they are not to be downloaded. */
export function loadWasm(name: BundleName, source = download): Promise<Glue> {
  loading[name] ??= Promise.all([name === "rack" ? rack : import("full-glue"), source(name)])
    .then(async ([glue, bytes]): Promise<Glue> => {
      await glue.default({ module_or_path: bytes });
      return glue;
    })
    .catch((error) => {
      delete loading[name];
      throw error;
    });
  return loading[name];
}

/** The bundle to start with. A wrong guess costs only time: the rack bundle asks for the full one when it must. */
export function loadWasmFor(query: string): Promise<Glue> {
  const beyond = /(^|[?&])(lesson|open|lab(?!=rack)|(?!pin\.|rack\.)\w+\.[\w-]+)=/.test(query);
  return loadWasm(beyond || loading.full ? "full" : "rack");
}
