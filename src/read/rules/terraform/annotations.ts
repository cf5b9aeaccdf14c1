import type { GoModule, Located } from "../go/GoModule";
import type { TerraformKind } from "./declared";

/** A function that makes a member, which a generator registers because of the comment above it. */
export interface Factory {
  located: Located;
  isFramework: boolean;
  kind: TerraformKind;
  /** Absent where the type's own `Metadata` gives it. */
  name?: string;
}

/** `// @FrameworkResource("aws_kiln", name="Kiln")` */
const ANNOTATION = /^\/\/ *@(SDK|Framework)(Resource|DataSource)\b(?:\( *"?(\w+_\w+)"? *[,)])?/gm;

export function annotatedFactories(module: GoModule): Factory[] {
  const functions = module.ownPackages().flatMap((pkg) => [...pkg.functions.values()]);
  return functions.flatMap((located) =>
    [...module.commentOf(located).matchAll(ANNOTATION)].map(([, sdk, role, name]): Factory => ({
      located,
      isFramework: sdk === "Framework",
      kind: role === "Resource" ? "resource" : "function",
      name,
    })),
  );
}
