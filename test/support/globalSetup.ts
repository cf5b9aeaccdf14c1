export { bundleCli as setup } from "../../scripts/bundleCli";
