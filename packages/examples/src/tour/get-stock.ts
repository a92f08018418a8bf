/** Asks the server for the stock, and throws unless it answers with success. */
export async function getStock(url: string, signal: AbortSignal): Promise<string> {
  const response = await fetch(url, { signal });
  const text = await response.text();
  if (!response.ok) throw Object.assign(new Error(`HTTP ${response.status}`), { response });
  return text;
}
