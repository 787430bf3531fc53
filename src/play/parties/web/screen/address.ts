/** What people type: the link without its scheme and its code. */
export function addressOf(joinUrl: string): string {
  const { host, pathname } = new URL(joinUrl);
  return host + pathname.slice(0, pathname.lastIndexOf("/"));
}

/** Whether the link leads, on every phone, to that phone itself. */
export function isLocal(joinUrl: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(joinUrl).hostname);
}
