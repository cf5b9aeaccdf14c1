import { bundleCli } from "./bundleCli";

await bundleCli();
