import type { KnownWords } from "../../model/knownWords";

/** kubectl's short names that are no initials, and the keys of maps that the docs do not give. */
export const KUBERNETES_WORDS: KnownWords = {
  nicknames: [
    ["apps.v1.DaemonSet", "ds"],
    ["apps.v1.Deployment", "deploy"],
    ["apps.v1.StatefulSet", "sts"],
    ["autoscaling.v2.HorizontalPodAutoscaler", "autoscaler"],
    ["batch.v1.CronJob", "scheduled job"],
    ["core.v1.ConfigMap", "cm"],
    ["core.v1.Namespace", "ns"],
    ["core.v1.PersistentVolume", "pv"],
    ["core.v1.Pod", "po"],
    ["core.v1.ResourceQuota", "namespace quota"],
    ["core.v1.Service", "svc"],
    ["core.v1.ServiceAccount", "sa"],
    ["networking.v1.NetworkPolicy", "netpol", "firewall"],
    ["yaml.v2.ConfigFile", "manifest", "kubectl apply"],
  ],
  synonyms: [
    ["limits", "memory limit", "cpu limit", "gpu limit"],
    ["requests", "memory request", "cpu request", "storage size"],
    ["probe", "health check"],
    ["backoff limit", "retries"],
    ["replicas", "number of pods"],
    ["pvc", "persistent volume claim"],
  ],
  tips: {
    phrases: ["container memory limit of a deployment", "pvc storage class"],
    member: "core.v1.Service",
    path: "spec.ports.targetPort",
  },
};
