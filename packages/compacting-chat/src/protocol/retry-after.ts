export function retryAfterMs(headers: Headers): number | undefined {
  const value = headers.get("retry-after") ?? "";
  const readings = [
    parseFloat(headers.get("retry-after-ms") ?? ""),
    /^[\d.]+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now(),
  ];
  const delay = readings.find(Number.isFinite);
  return delay && Math.max(0, delay);
}
