export interface Asked {
  method: string;
  /** What follows `api/`. */
  path: string;
  token: string;
  body: string;
  /** After which to give up. */
  seconds: number;
  abort: AbortController;
}

/** Whatever answers the API. The static site puts its engine here. */
export const server = {
  /** With no network behind it, there are no classes and no sockets. */
  onDevice: false,

  async ask<T>(asked: Asked, read: (reply: Response) => Promise<T>): Promise<T> {
    const { method, path, token, body, seconds, abort } = asked;
    const timer = setTimeout(() => abort.abort(), seconds * 1000);
    try {
      const reply = await fetch(`api/${path}`, {
        method,
        headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
        body: body || null,
        signal: abort.signal,
      });
      return await read(reply);
    } finally {
      clearTimeout(timer);
    }
  },
};
