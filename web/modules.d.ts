// Modules that the build provides; scripts/lib/tools.ts says where each comes from.

declare module "rack-glue" {
  const init: import("./wasm.ts").Glue["default"];
  export default init;
  export const mount: import("./wasm.ts").Glue["mount"];
}
