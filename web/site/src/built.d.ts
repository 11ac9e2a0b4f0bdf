declare module '@built/engine.js' {
  export default function createModule(options: { wasmBinary: ArrayBuffer }): Promise<import('./engine').Module>;
}
