export type HeadersOption = HeadersInit | (() => HeadersInit | Promise<HeadersInit>);

/** The headers of a request to the route. A function is asked each time, so a token can be renewed. */
export async function requestHeaders(given: HeadersOption | undefined): Promise<Headers> {
  const headers = new Headers(typeof given === "function" ? await given() : given);
  headers.set("content-type", "application/json");
  return headers;
}
