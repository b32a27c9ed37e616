// What the build scripts share.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { type BuildOptions, build } from "esbuild";

export const TARGET: string = resolve(process.env.CARGO_TARGET_DIR ?? "target");
export const TRUNK: string = `${TARGET}/trunk`;

/** Runs the `wattstack` command that scripts/build made, and returns what it prints. */
export function wattstack(...args: string[]): string {
  return execFileSync(`${TARGET}/debug/wattstack`, args, { encoding: "utf8", maxBuffer: 1 << 26 });
}

/** Runs esbuild, and returns its output where `write` is false. */
export async function bundle(options: BuildOptions): Promise<string> {
  const result = await build({
    bundle: true,
    minify: true,
    format: "esm",
    target: ["es2022", "safari16"],
    logLevel: "warning",
    ...options,
    alias: { "rack-glue": `${TRUNK}/wattstack-rack.js`, ...options.alias },
  });
  return result.outputFiles?.[0]?.text ?? "";
}
