import { encodeShape } from "../../format/shapeEncode";
import type { ObjectId, PutObject } from "../../format/siteIndex";
import type { Package } from "../../model/package";

export function writeShape(pkg: Package, put: PutObject): ObjectId {
  return put(encodeShape(pkg));
}
