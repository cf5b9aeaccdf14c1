import { expect, test } from "vitest";
import { costOfStep, sourcesOf, stepTargets, targetsIn } from "./upgradePlan";

test("targets go into the URL and back, and anything else there is dropped", () => {
  const targets = { gcp: "9.37.0", "azure-native": "3.0.0-beta.1" };
  expect(targetsIn(sourcesOf(targets).join())).toEqual(targets);
  expect(targetsIn("gcp@latest,; rm -rf")).toEqual({});
});

test("a provider with fewer steps waits at its last", () => {
  const providers = [
    { package: "a", steps: ["1.9.0", "2.3.0"] },
    { package: "b", steps: ["4.2.0"] },
    { package: "c", steps: [] },
  ];
  expect(stepTargets(providers)).toEqual([
    { a: "1.9.0", b: "4.2.0" },
    { a: "2.3.0", b: "4.2.0" },
  ]);
});

test("a step costs only what the one before it did not", () => {
  const at = (line, severity, name = "a") => ({ package: name, file: "f", line, severity });
  const first = { findings: [at(1, "breaking"), at(2, "risky")] };
  const second = { findings: [at(1, "breaking"), at(2, "breaking"), at(3, "risky", "b")] };
  expect(costOfStep("a", first, undefined)).toEqual({ breaking: 1, risky: 1 });
  expect(costOfStep("a", second, first)).toEqual({ breaking: 1, risky: 0 });
});
