import type { ReactNode } from "react";
import { isUpgrade } from "../../../compare/versionSpan";
import { providerVersions, type Stack } from "../../../model/changes/stack";
import { readDroppedText } from "../../data/dropped/droppedFiles";
import { latestVersion } from "../../data/release";
import { useSite } from "../../data/siteQuery";
import { loadStack } from "../../shared/loadedStack";
import { AppLink } from "../../shared/navigation/AppLink";
import { comparePlace } from "../../shared/navigation/places";
import { Notice } from "../../ui/messages";

interface StackPointerProps {
  file: File;
  stack: Stack;
  onLeave?: () => void;
}

/** For a stack export that was dropped where a schema is expected: the comparisons that it can narrow. */
export function StackPointer({ file, stack, onLeave }: StackPointerProps): ReactNode {
  const upgrades = useSite().packages.flatMap((pkg) => {
    const [used] = providerVersions(stack, pkg.name);
    const to = latestVersion(pkg)?.version;
    const from = used && pkg.versions.find(({ version }) => !isUpgrade(used, version))?.version;
    return from && to && isUpgrade(from, to) ? { name: pkg.name, from, to } : [];
  });
  const follow = (): void => {
    void loadStack(file.name, readDroppedText(file));
    onLeave?.();
  };
  return (
    <Notice tone="info">
      {file.name} is a stack export, not a schema. Dropped on a comparison of two versions, it shows
      only the changes that affect the stack.
      {upgrades.map(({ name, from, to }) => (
        <AppLink
          key={name}
          to={comparePlace(name, from, to)}
          onClick={follow}
          className="block underline"
        >
          See what {name} {from} to {to} changes for it
        </AppLink>
      ))}
    </Notice>
  );
}
