import { expect, test } from "vitest";
import { shortTypeText } from "./shortTypeText";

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
