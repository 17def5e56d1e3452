/** Emscripten's loader, which the build finds in build/web. */
declare module "engine-module" {
  const loader: import("./engine").Loader;
  export default loader;
}
