import { gunzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { Responses } from "./Responses";

test("a file is read and compressed once, however many ask for it", async () => {
  const read = vi.fn(() => Buffer.from("{}"));
  const responses = new Responses();
  responses.add(new Map([["a.json", read]]));
  const answers = await Promise.all(
    Array.from({ length: 300 }, () => responses.get("a.json", true)),
  );
  expect(new Set([...answers, await responses.get("a.json", true)]).size).toBe(1);
  expect(read).toHaveBeenCalledOnce();
  expect(gunzipSync(answers[0].body).toString()).toBe("{}");
});

test("a file that failed to be read is tried again", async () => {
  const read = vi.fn(() => Buffer.from("{}")).mockRejectedValueOnce(new Error("lost"));
  const responses = new Responses();
  responses.add(new Map([["a.json", read]]));
  await expect(responses.get("a.json", false)).rejects.toThrow("lost");
  expect((await responses.get("a.json", false)).body.toString()).toBe("{}");
});
