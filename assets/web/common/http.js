const patienceMs = 15_000;

/** A request that did not succeed. `status` is 0 if no answer came. */
export class HttpError extends Error {
  /**
   * @param {number} status
   * @param {{error?: string} & Record<string, any>} body
   */
  constructor(status, body) {
    super(body.error ?? `HTTP ${status}`);
    this.status = status;
    this.body = body;
  }
}

/**
 * GETs JSON, or POSTs it if there is a body.
 * @param {string} path
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 * @throws {HttpError}
 */
export async function fetchJson(path, body, headers = {}) {
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  };
  const response = await fetch(path, { ...post, signal: AbortSignal.timeout(patienceMs) }).catch(noAnswer);
  if (!response.ok) {
    // A proxy's error page is not JSON.
    throw new HttpError(response.status, await response.json().catch(() => ({})));
  }
  return response.json().catch(noAnswer);
}

/** @returns {never} */
function noAnswer() {
  throw new HttpError(0, { error: "the server did not answer" });
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
