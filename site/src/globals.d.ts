// Filled in by the build: see internal/sitebuild.
declare const ENGINE_URL: string;
declare const COACH_URL: string;

declare module "*.css";

/** Go's wasm_exec.js, which defines the class below. */
declare module "go-runtime";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** For /engine.js: Go's script with a global object of its own, and the WebAssembly in gzip. */
declare module "go-scoped" {
  export function goIn(scope: object): Go;
  export const packedEngine: Uint8Array<ArrayBuffer>;
}
/** The fields that our commands and replies print for a game. */
declare const PRINTED_FIELDS: string[];

interface Navigator {
  /** How the page's sound mixes with the device's other sound. Only Safari has it. */
  audioSession?: { type: "auto" | "ambient" };
}
