import { spawn } from "node:child_process";

/** Opens an address in the user's browser, where there is one. Failing to is no fault. */
export function openBrowser(url: string): void {
  const [program, ...args] = opener();
  if (!program) return;
  spawn(program, [...args, url], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}

function opener(): string[] {
  const { platform, env } = process;
  if (env.SSH_CONNECTION || env.CI) return [];
  if (platform === "darwin") return ["open"];
  if (platform === "win32") return ["rundll32", "url.dll,FileProtocolHandler"];
  return env.DISPLAY || env.WAYLAND_DISPLAY ? ["xdg-open"] : [];
}
