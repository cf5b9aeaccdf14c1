import { applyPatch, parsePatch, type StructuredPatch } from "diff";
import { cacheKey } from "../../src/acquire/cache/entries";
import type { Warning } from "../../src/model/package";
import {
  GoSource,
  isProviderFile,
  isVendoredFile,
  mayHoldRules,
} from "../../src/read/rules/go/GoModule";
import type { TerraformMember, TerraformProvider } from "../../src/read/rules/terraform/declared";
import { readProvider } from "../../src/read/rules/terraform/readProvider";
import { digestCode } from "../digestCode";
import type { Checkout } from "./Checkout";
import { kept } from "./workFolder";

/** The provider's source as some consecutive releases of the Pulumi package build it. */
export interface Revision {
  providerVersion: string;
  providerCommit: string;
  /** Pulumi's changes to the provider's Go files. */
  patches: StructuredPatch[];
  releases: { version: string; commit: string }[];
}

type SourceState = Pick<Revision, "providerCommit" | "patches">;

const pathOf = ({ newFileName = "" }: StructuredPatch): string => newFileName.replace(/^b\//, "");

/** Each release's `upstream` submodule names the provider's commit. */
export function listRevisions(provider: Checkout, pulumi: Checkout): Revision[] {
  const providerVersions = new Map(provider.releases().map((one) => [one.commit, one.version]));
  const revisions: Revision[] = [];
  let lastKey = "";
  for (const release of pulumi.releases()) {
    const files = pulumi.list(release.commit, "upstream", "patches");
    const providerCommit = files.get("upstream") ?? "";
    const providerVersion = providerVersions.get(providerCommit);
    if (!providerVersion) continue;
    const ids = [...files].filter(([path]) => path.endsWith(".patch")).map(([, id]) => id);
    const patches = [...pulumi.read(ids).values()]
      // A mailed patch ends with a signature, whose dashes would read as a removed line.
      .flatMap((text) => parsePatch(text.replace(/^-- \n[^]*/m, "")))
      .filter((patch) => isProviderFile(pathOf(patch)));
    const key = JSON.stringify([providerCommit, patches.map(({ hunks }) => hunks)]);
    if (key !== lastKey) revisions.push({ providerVersion, providerCommit, patches, releases: [] });
    revisions.at(-1)?.releases.push(release);
    lastKey = key;
  }
  return revisions;
}

/** Reads revisions in turn. A file that did not change is neither read nor parsed again. */
export class RevisionReader {
  private last = new Map<string, { id: string; source: GoSource }>();

  private constructor(
    private readonly provider: Checkout,
    private readonly readerDigest: string,
  ) {}

  static async of(provider: Checkout): Promise<RevisionReader> {
    const readerDigest = await digestCode("src/read/rules/terraform/readProvider.ts");
    return new RevisionReader(provider, readerDigest);
  }

  read(state: SourceState): Promise<TerraformProvider> {
    return kept(cacheKey(this.readerDigest, state.providerCommit, state.patches), () => {
      const unpatched: Warning[] = [];
      const { members, warnings } = readProvider(this.sourcesOf(state, unpatched));
      return { members, warnings: [...unpatched, ...warnings] };
    });
  }

  private sourcesOf(
    { providerCommit, patches }: SourceState,
    warnings: Warning[],
  ): Map<string, GoSource> {
    const files = [...this.provider.list(providerCommit)].filter(
      ([path]) => isProviderFile(path) || isVendoredFile(path),
    );
    const changed = files.filter(([path, id]) => this.last.get(path)?.id !== id);
    const vendored = new Set(changed.flatMap(([path, id]) => (isVendoredFile(path) ? id : [])));
    const texts = this.provider.read(
      changed.map(([, id]) => id),
      vendored,
    );
    this.last = new Map(
      files.flatMap(([path, id]) => {
        const [known, text = ""] = [this.last.get(path), texts.get(id)];
        if (known?.id === id) return [[path, known]];
        return text && mayHoldRules(path, text)
          ? [[path, { id, source: new GoSource(text, known?.source) }]]
          : [];
      }),
    );
    const sources = new Map([...this.last].map(([path, { source }]) => [path, source]));
    for (const patch of patches) {
      const before = sources.get(pathOf(patch));
      const text = applyPatch(before?.text ?? "", patch, { fuzzFactor: 1 });
      if (text === false)
        warnings.push({ where: pathOf(patch), message: "A patch does not apply" });
      else sources.set(pathOf(patch), new GoSource(text, before));
    }
    return sources;
  }
}

/** A tagged release of the provider, without Pulumi's patches. */
export async function readRelease(provider: Checkout, version: string): Promise<TerraformMember[]> {
  const providerCommit = provider.releases().find((one) => one.version === version)?.commit;
  if (!providerCommit) throw new Error(`The provider's clone has no tag v${version}.`);
  const reader = await RevisionReader.of(provider);
  const { members, warnings } = await reader.read({ providerCommit, patches: [] });
  for (const { where, message } of warnings) console.warn(`  ${where}: ${message}`);
  return members;
}
