import { expect, test } from "vitest";
import { briefTypeText, shortTypeText } from "./shortTypeText";

test.each([
  [
    "DatabaseInstanceSettingsIpConfigurationArgs",
    "DatabaseInstanceSettings",
    "…IpConfigurationArgs",
  ],
  ["Sequence[BucketLifecycleRuleArgs]", "Bucket", "Sequence[…LifecycleRuleArgs]"],
  ["GetClusterNodePoolArgs", "getCluster", "…NodePoolArgs"],
  ["BucketCorArgs", "Bucket", "BucketCorArgs"],
  ["ResourceRequirementsArgs", "Container", "ResourceRequirementsArgs"],
  ["PodSpecPreferredSchedulingTermPreferenceArgs", "PodSpec", "…TermPreferenceArgs"],
])("%s in %s reads %s", (text, holder, expected) => {
  expect(shortTypeText(text, holder)).toBe(expected);
});

test.each([
  ["Sequence[BucketCorArgs]", "Sequence[{…}]"],
  ["BucketCor[]", "{…}[]"],
  ["Record<string, meta.v1.ObjectMeta>", "Record<string, {…}>"],
  ["str | PolicyDocumentArgs", "str | {…}"],
])("the brief form of %s is %s", (text, brief) => {
  expect(briefTypeText(text)).toBe(brief);
});
