import type { KnownWords } from "../../model/knownWords";

/** cloudflare has no modules, and its docs seldom say what a resource is for. */
export const CLOUDFLARE_WORDS: KnownWords = {
  nicknames: [
    ["AccessRule", "block IP"],
    ["AccountMember", "invite user"],
    ["D1Database", "SQL database", "SQLite"],
    ["DnsRecord", "subdomain", "CNAME"],
    ["EmailRoutingRule", "email forwarding"],
    ["List", "IP list", "bulk redirect"],
    ["LoadBalancerMonitor", "health check"],
    ["LoadBalancerPool", "origin pool"],
    ["LogpushJob", "export logs"],
    ["NotificationPolicy", "alert"],
    ["PagesProject", "static site"],
    ["R2Bucket", "object storage"],
    [
      "Ruleset",
      "WAF",
      "firewall rule",
      "redirect rule",
      "cache rule",
      "transform rule",
      "rate limit",
    ],
    ["SpectrumApplication", "TCP proxy"],
    ["TurnstileWidget", "captcha"],
    ["WorkersKvNamespace", "key value store"],
    ["WorkersScript", "worker", "serverless function"],
    ["ZeroTrustAccessApplication", "access application"],
    ["ZeroTrustAccessIdentityProvider", "SSO", "IdP"],
    ["ZeroTrustAccessPolicy", "access policy"],
    ["ZeroTrustTunnelCloudflared", "tunnel"],
    ["ZeroTrustTunnelCloudflaredConfig", "tunnel config"],
    ["Zone", "domain", "site"],
    ["ZoneSetting", "always use HTTPS", "SSL mode", "minimum TLS version"],
  ],
  synonyms: [
    ["orange cloud", "proxied"],
    ["warp", "device"],
    ["domain", "hostname"],
  ],
  tips: {
    phrases: ["proxy a dns record", "custom domain for a worker"],
    member: "PagesProject",
    path: "buildConfig.buildCommand",
  },
};
