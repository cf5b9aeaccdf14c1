import { moduleName } from "../../languages/names";
import { qualify } from "../../model/ids";
import { getOrMake } from "../../model/plainData";
import type { Field, Named, TypeRef } from "../../model/types";
import { cleanDescription } from "../prose/cleanDescription";
import { SYNTAX_WARNING, Warnings } from "../sdk/sdkMembers";
import { bytesOf, folderOf, type Piece, placesFrom } from "./layout";
import { docText, PythonSyntaxError, scanStatements, type Statement } from "./statements";
import type { PythonFrame } from "./surveyPythonSdk";

/** A member's or a type's names, by the folder of its file. */
export function namedIn(path: string, name: string, { namespaces }: PythonFrame): Named {
  const folder = folderOf(path);
  const module = (namespaces.get(folder) ?? folder).toLowerCase().replaceAll("/", ".");
  const python = folder.replaceAll("/", ".");
  const named = { id: qualify(module, name), module, name };
  return python === moduleName(named, "python") ? named : { ...named, moduleIn: { python } };
}

/** What the readings of one version's parts share. */
export class PythonVersion {
  private readonly docs = new Map<string, Pick<Field, "description" | "facts">>();

  constructor(readonly frame: PythonFrame) {}

  /** Providers repeat most docstrings, and cleaning them is the larger part of reading. */
  describe(docstring = ""): Pick<Field, "description" | "facts"> {
    // A key that is a slice would keep its whole file in memory.
    const known = this.docs.get(docstring);
    const own = known ? docstring : Buffer.from(docstring).toString();
    return known ?? getOrMake(this.docs, own, () => cleanDescription(docText(own)));
  }
}

/** A piece's statements, with what its imports make of the names in them. */
export interface PieceScope {
  path: string;
  statements: Statement[];
  reading: PartReading;
  resolve: (written: string) => TypeRef | undefined;
}

const decoder = new TextDecoder();

/** The reading of one part of a Python SDK. */
export class PartReading extends Warnings {
  readonly handWritten = new Set<string>();
  private readonly declared = new Map<string, TypeRef>();

  constructor(readonly version: PythonVersion) {
    super();
  }

  /** An output class has a name apart from the inputs, enums and resources of its folder. */
  declare(path: string, className: string, isOutput: boolean, type: TypeRef): void {
    this.declared.set(`${folderOf(path)} ${isOutput} ${className}`, type);
  }

  /** A piece with a syntax error has no statements. */
  open({ path, imports, file }: Piece): PieceScope {
    const placesOf = placesFrom(path, imports);
    const resolve = (written: string): TypeRef | undefined =>
      placesOf(written)
        .map(({ folder, isOutput, name }) => this.declared.get(`${folder} ${isOutput} ${name}`))
        .find(Boolean);
    try {
      return {
        path,
        statements: scanStatements(decoder.decode(bytesOf(file))),
        reading: this,
        resolve,
      };
    } catch (error) {
      if (!(error instanceof PythonSyntaxError)) throw error;
      this.warn(path, `${SYNTAX_WARNING}${error.message}.`);
      return { path, statements: [], reading: this, resolve };
    }
  }
}
