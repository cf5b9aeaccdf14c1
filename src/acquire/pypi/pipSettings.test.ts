import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../../../test/support/cli";
import { writeFiles } from "../../../test/support/tinyProvider";
import { readPipSettings } from "./pipSettings";

function settingsOf(files, env = {}) {
  const cwd = writeFiles(tempFolder(), { "pip.conf": "", ...files });
  const own = {
    PIP_CONFIG_FILE: join(cwd, "pip.conf"),
    XDG_CONFIG_HOME: cwd,
    NETRC: join(cwd, "netrc"),
  };
  return readPipSettings({ ...own, ...env }, cwd);
}

const urlsOf = (settings, name = "pulumi-tiny") => settings.indexesFor(name).map(({ url }) => url);

test("pip's file may fold a list over lines, and the environment outranks it", () => {
  const files = {
    "pip.conf":
      "\uFEFF[install]\r\nproxy: b:1\r\n[global]\r\nproxy = a:1\r\nindex_url = http://a/\r\n# no\r\nextra-index-url =\r\n  http://b/\r\n  http://c/\r\n",
  };
  expect(urlsOf(settingsOf(files))).toEqual(["http://a/", "http://b/", "http://c/"]);
  expect(settingsOf(files).option("proxy")).toBe("b:1");
  expect(urlsOf(settingsOf(files, { PIP_INDEX_URL: "http://d/" }))[0]).toBe("http://d/");
  expect(urlsOf(settingsOf(files, { PIP_NO_INDEX: "true" }))).toEqual([]);
});

test("uv's indexes come in its order, with their credentials", () => {
  const settings = settingsOf(
    {
      "pyproject.toml": `[tool.uv]
sources = { Pulumi_Own = { index = "own" } }
index = [
  { name = "mirror", url = "http://m/", default = true },
  { name = "team-a", url = "http://t/" },
  { name = "own", url = "http://o/", explicit = true },
]`,
    },
    { UV_INDEX_TEAM_A_USERNAME: "me", UV_INDEX_TEAM_A_PASSWORD: "p@ss" },
  );
  expect(settings.indexesFor("pulumi-tiny")).toEqual([
    { url: "http://me:p%40ss@t/", isFinal: true },
    { url: "http://m/" },
  ]);
  expect(urlsOf(settings, "pulumi-own")).toEqual(["http://o/"]);
});

test("a .netrc gives a login to its own host alone", () => {
  const { loginAt } = settingsOf({
    netrc: "machine a login one password x\nmachine b\n  login two\n  password y\n",
  });
  expect(["a", "b", "c"].map(loginAt)).toEqual(["one:x", "two:y", undefined]);
});

test("a broken uv.toml is named, and not quoted", () => {
  expect(() => settingsOf({ "uv.toml": 'index-url = "http://me:secret@a' })).toThrow(
    /uv\.toml is not valid TOML, at line 1\.$/,
  );
});

test("a proxy and what is trusted may come from pip, from uv or from the environment", () => {
  const url = new URL("https://index.test:8443/");
  const uv = settingsOf({
    "uv.toml": 'https-proxy = "http://u:1"\nallow-insecure-host = ["https://index.test:8443"]',
  });
  expect([uv.proxyFor(url), uv.isInsecure(url)]).toEqual(["http://u:1", true]);
  expect(uv.isInsecure(new URL("https://other.test/"))).toBe(false);
  expect(settingsOf({}, { ALL_PROXY: "a:1" }).proxyFor(url)).toBe("http://a:1");
  expect(settingsOf({}, { ALL_PROXY: "a:1", https_proxy: "h:1" }).proxyFor(url)).toBeUndefined();

  const own = tempFolder();
  const both = settingsOf({ "pip.conf": "[global]\ncert = pip.pem" }, { SSL_CERT_FILE: own });
  expect(both.authorities).toEqual(["pip.pem", own]);
});
