// Modules that the build provides; scripts/lib/tools.ts says where each comes from.

declare module "*-glue" {
  const init: import("./wasm.ts").Glue["default"];
  export default init;
  export const mount: import("./wasm.ts").Glue["mount"];
  export const Handle: import("./wasm.ts").Glue["Handle"];
}

declare module "*-text" {
  const text: string;
  export default text;
}
