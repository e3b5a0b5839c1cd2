// Opens what src/page/ deflated into the page.

/** @import { Data, PackedData } from "#model/types.mjs" */

/** @param {string} packed Deflated, and in Base64. */
async function inflate(packed) {
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) bytes[index] = letters.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {Uint8Array} bytes */
export function parseBytes(bytes) {
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** @param {NonNullable<PackedData["film"]>["stretches"][number]} stretch */
async function openStretch({ packed, reels }) {
  const bytes = await inflate(packed);
  let end = 0;
  return reels.map(([first, length]) => ({ first, bytes: bytes.subarray(end, (end += length)) }));
}

/**
 * @param {PackedData} data
 * @returns {Promise<Data>}
 */
export async function openData(data) {
  const [run, program, stretches] = await Promise.all([
    inflate(data.run).then(parseBytes),
    inflate(data.program).then(parseBytes),
    Promise.all(data.film?.stretches.map(openStretch) ?? []),
  ]);
  return { ...data, run, program, film: data.film && { plan: data.film.plan, reels: stretches.flat() } };
}
