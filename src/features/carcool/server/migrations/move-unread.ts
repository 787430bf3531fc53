import { BATCH, collection, type Migration } from "#platform/public/store.ts";

interface OldComment {
  id: string;
  ratingId: string;
  createdAt: number;
  unreadBy?: string;
}

const comments = collection<OldComment>("ratingComments");
/** As it first was. The notices' own migrations run after the features', and bring it up to date. */
const notices = collection<{ id: string } & Record<string, unknown>>("notices");

/** A comment used to name the rating's author until they had seen it. */
export const moveUnreadToNotices: Migration = {
  async step(tx, gt = "") {
    const batch = await tx.find(comments, { where: { id: { gt } }, by: "id", limit: BATCH });
    for (const { unreadBy: userId, ...comment } of batch) {
      if (userId === undefined) continue;
      const subject = `comment/${comment.ratingId}/${comment.id}`;
      await tx.put(comments, comment);
      await tx.put(notices, {
        id: `${userId}/${subject}`,
        userId,
        subject,
        code: "carcool/commented",
        values: { commentId: comment.id },
        at: comment.createdAt,
        isRead: false,
      });
    }
    return batch.at(-1)?.id;
  },
};
