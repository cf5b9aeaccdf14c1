import { test as base, expect } from "@playwright/test";

/**
 * `page.goto("#/gcp/9.0.0")` opens the built site. A test fails on a console error, an uncaught
 * exception or a request to another host; `allowErrors(/404/)` excuses errors that it provokes.
 */
export const test = base.extend<{ allowErrors: (pattern: RegExp) => void }>({
  baseURL: process.env.E2E_SITE_URL,
  allowErrors: [
    async ({ context }, use) => {
      const errors = [];
      const foreignRequests = [];
      const allowed = [];
      context.on("weberror", (error) => errors.push(String(error.error().stack)));
      context.on("console", (message) => {
        if (message.type() === "error") errors.push(`${message.text()} ${message.location().url}`);
      });
      context.on("request", (request) => {
        const { hostname } = new URL(request.url());
        if (hostname !== "" && hostname !== "127.0.0.1") foreignRequests.push(request.url());
      });

      await use((pattern) => allowed.push(pattern));

      const unexpected = errors.filter((error) => !allowed.some((pattern) => pattern.test(error)));
      expect(unexpected, "errors in the browser").toEqual([]);
      expect(foreignRequests, "requests to other hosts").toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
