import { Service } from "../../src/service/Service";

/** A published version, such as `gcp@9.0.0`. It is downloaded and parsed once, then cached on disk. */
export const realVersion = (spec, settings) => new Service().version(spec, settings);

/** All of it, with its docs. */
export async function realPackage(spec, settings) {
  const { headings, ...pkg } = await (await realVersion(spec, settings)).excerpt();
  return pkg;
}
