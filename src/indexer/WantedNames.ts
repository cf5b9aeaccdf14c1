import { getOrMake } from "../model/plainData";
import type { Named } from "../model/types";
import { foldName } from "../model/words/nameForms";
import type { Inventory } from "../read/readers";

/** What generators add to a member's or a type's name. */
const SUFFIXES = /(?:init|output|args|dict|result|state)+$/;

const stemOf = (name: string): string => foldName(name).replace(SUFFIXES, "");

/**
 * Tells what some dotted names may mean, and errs towards yes:
 *
 *   storage.get_bucket_output   storage.getBucket, and a type `GetBucket` of any module
 *   ec2.InstanceType.T2Micro    the enum ec2.InstanceType
 */
export class WantedNames {
  /** The folded names in which each stem stands. */
  private readonly byStem = new Map<string, string[]>();

  constructor(names: Iterable<string>) {
    for (const name of new Set(names)) {
      for (const segment of name.split("."))
        getOrMake(this.byStem, stemOf(segment), () => []).push(foldName(name));
    }
  }

  readonly has = ({ name, module, moduleIn }: Named): boolean => {
    const written = this.byStem.get(stemOf(name));
    if (!written) return false;
    const modules = [module, ...Object.values(moduleIn ?? {})].map(foldName);
    return written.some((text) => modules.some((one) => text.includes(one)));
  };

  isIn({ members, typeNames }: Inventory): boolean {
    return members.some(this.has) || typeNames.some((name) => this.byStem.has(stemOf(name)));
  }
}
