import { splitToken } from "../../model/ids";
import { groupBy } from "../../model/plainData";
import { foldName } from "../../model/words/nameForms";
import type { Link } from "../explanation";
import type { Mention, MentionedField } from "../mention";

/** What a field's name has after the kind of resource that it refers to: `vpcId`, `subnetIds`. */
const REFERENCE_SUFFIX = /(?:id|name|arn|selflink|email|url)?s?$/;
/** What Pulumi appends to a resource's name in the cloud. */
const RANDOM_SUFFIX = /-?[\da-f]{7,8}$/;

const isProvider = ({ token }: Mention): boolean => token?.startsWith("pulumi:providers:") === true;
const lastPart = (text: string): string => text.split(/[/:]/).at(-1) ?? "";

/** Finds the resource of a preview that another's new value, or new provider, comes from. */
export class Sources {
  private readonly byUrn: Map<string | undefined, number[]>;
  private readonly byId: Map<string, number[]>;
  private readonly byName: Map<string | undefined, number[]>;
  private readonly byType: Map<string, number[]>;
  private readonly providers: Map<string, number[]>;
  /** The resources that are made anew, and so have outputs that are not known yet. */
  private readonly made: number[];

  constructor(private readonly mentions: readonly Mention[]) {
    const having = (holds: (mention: Mention) => boolean): number[] =>
      mentions.flatMap((mention, at) => (holds(mention) ? [at] : []));
    const by = <Key>(some: number[], keyOf: (mention: Mention) => Key): Map<Key, number[]> =>
      groupBy(some, (at) => keyOf(mentions[at] as Mention));
    const nameOfType = ({ token = "" }: Mention): string => foldName(splitToken(token).name);
    const changed = having((each) => each.step !== undefined && each.step !== "delete");
    this.made = having(
      (each) => !isProvider(each) && (each.step === "replace" || each.step === "create"),
    );
    this.byUrn = by(changed, ({ urn }) => urn);
    this.byId = by(changed, ({ id = "" }) => lastPart(id));
    this.byName = by(this.made, ({ name }) => name);
    this.byType = by(this.made, nameOfType);
    this.providers = by(
      having((each) => isProvider(each) && each.step === "replace"),
      nameOfType,
    );
  }

  /** `at` is the position of the resource that has the field. */
  ofValue(at: number, path: string, lines: readonly MentionedField[]): Link | undefined {
    const stated = lines.flatMap(({ dependsOn = [] }) =>
      dependsOn.flatMap((urn) => this.byUrn.get(urn) ?? []),
    );
    const [first] = [...stated.filter((each) => this.mentions[each]?.step !== "update"), ...stated];
    if (first !== undefined) return { resource: first, isInferred: false };
    if (lines.some(({ dependsOn }) => dependsOn)) return undefined;

    const name = foldName(path.split(".").at(-1) ?? "");
    const ofType = [name, name.replace(REFERENCE_SUFFIX, "")].flatMap(
      (key) => this.byType.get(key) ?? [],
    );
    const unknown = lines.find(({ trend }) => trend === "unknown");
    // A row of progress shows no value, so only the field's name can tell.
    if (!unknown) return lines.some(({ value }) => value) ? undefined : this.sole(ofType, at);
    const old = lastPart(unknown.value ?? "");
    const named =
      old === ""
        ? []
        : [
            this.byId.get(old),
            this.byName.get(old),
            this.byName.get(old.replace(RANDOM_SUFFIX, "")),
          ];
    const ofValue = named.flatMap((some) => some ?? []);
    const typed = new Set(ofType);
    return (
      this.sole(
        ofValue.filter((each) => typed.has(each)),
        at,
      ) ??
      this.sole(named[0] ?? [], at) ??
      this.sole(ofValue, at) ??
      this.sole(ofType, at) ??
      // The first two tell whether just one stands above.
      this.sole(
        this.made.slice(0, 2).filter((each) => each < at),
        at,
      )
    );
  }

  /** The replaced provider of a resource. Only `--diff` and `--json` say which provider it has. */
  ofProvider(at: number): Link | undefined {
    const { token = "", provider } = this.mentions[at] ?? {};
    const own = this.providers.get(foldName(splitToken(token).pkg)) ?? [];
    if (provider?.name === undefined) return this.sole(own, at);
    const resource = own.find((each) => this.mentions[each]?.name === provider.name);
    return resource === undefined ? undefined : { resource, isInferred: false };
  }

  /** Among several that fit as well, none is named. */
  private sole(candidates: readonly number[], asking: number): Link | undefined {
    const resource = candidates.find((each) => each !== asking);
    const isAlone = candidates.every((each) => each === asking || each === resource);
    return resource !== undefined && isAlone ? { resource, isInferred: true } : undefined;
  }
}
