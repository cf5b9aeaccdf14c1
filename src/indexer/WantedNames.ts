import { getOrMake } from "../model/plainData";
import type { Named } from "../model/types";
import { foldName } from "../model/words/nameForms";
import type { ListedPart } from "./jobs/OpenedSource";

/** What generators add to a member's or a type's name. */
const SUFFIXES = /(?:init|output|args|dict|result|state)+$/;

const stemOf = (name: string): string => foldName(name).replace(SUFFIXES, "");

/** A version has tens of thousands of types, which as one text for each part take far less room. */
export function joinStems(names: readonly string[]): string {
  return [...new Set(names.map(stemOf))].join(" ");
}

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

  isIn({ members, typeStems }: ListedPart): boolean {
    return members.some(this.has) || typeStems.split(" ").some((stem) => this.byStem.has(stem));
  }
}
