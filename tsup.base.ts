import type { Options } from "tsup";

/** What every package's build shares. */
export function packageBuild(options: Options): Options {
  return {
    format: "esm",
    target: "es2022",
    dts: true,
    clean: true,
    removeNodeProtocol: false,
    ...options,
  };
}
