import { sum } from "#kernel/numbers.ts";
import { inspectEach, type Store } from "#platform/public/store.ts";
import { blobId, imageRoom, images } from "./storage.ts";

export async function* checkImages(store: Store): AsyncIterable<string> {
  yield* inspectEach(store, images, async (reader, { id, bytes }) => {
    const stored = [await reader.getBlob(blobId(id, "full")), await reader.getBlob(blobId(id, "thumbnail"))];
    return (
      sum(stored.map((blob) => blob?.length ?? 0)) !== bytes && `The picture ${id} is missing or cut off.`
    );
  });
  yield* inspectEach(store, imageRoom, async (reader, { id, bytes }) => {
    const taken = sum((await reader.find(images, { where: { ownerId: id } })).map((image) => image.bytes));
    return taken !== bytes && `The pictures of ${id} take ${taken} bytes, not ${bytes}.`;
  });
}
