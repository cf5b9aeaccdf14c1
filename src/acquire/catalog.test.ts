import { expect, test } from "vitest";
import * as z from "zod";
import { catalogSchema } from "./catalog";

// `npx vitest run catalogSchema --update` writes the file again.
test("the JSON Schema for editors is the one that the catalog is checked with", async () => {
  const jsonSchema = z.toJSONSchema(catalogSchema, { target: "draft-7" });
  await expect(`${JSON.stringify(jsonSchema, null, 2)}\n`).toMatchFileSnapshot(
    "../../schema-data/catalog.schema.json",
  );
});
