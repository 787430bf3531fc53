import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import {
  date,
  errorReply,
  id,
  line,
  listOf,
  listQuery,
  optional,
  paragraphs,
  whole,
} from "#platform/public/contract.ts";
import { publicUser } from "#site/public/contract.ts";
import { car } from "./contract.ts";
import { TALK } from "./rules/talk.ts";

export const commentBody = z.object({
  text: paragraphs().min(1, msg("Write something first.")).max(TALK.comment),
});
export const commentsQuery = listQuery(["date"], "asc", TALK.commentsPerPage);
export const comment = z
  .object({
    id: z.string(),
    ratingId: z.string().nullable(),
    listId: z.string().nullable().describe("For a comment on a shared list"),
    user: publicUser,
    text: z.string(),
    date,
  })
  .meta({ id: "RatingComment" });
export type CommentView = z.output<typeof comment>;
export const commentList = listOf(comment);
export const unreadComments = z.object({
  comments: z.array(comment.extend({ car: z.string() })).describe("The newest 20"),
});
export type UnreadComments = z.output<typeof unreadComments>;
export const readBody = z.object({ ids: z.array(id).max(100) });
export const readReply = z.object({ read: z.int() });

const name = line().min(1, msg("Give the list a name.")).max(TALK.listName);
const note = paragraphs().max(TALK.note);
const shared = z.boolean().describe("true makes a link, and false ends it for good");

export const newListBody = z.object({
  name,
  shared: optional(shared),
  carId: optional(id).describe("Its first car"),
});
export type NewList = z.output<typeof newListBody>;
export const listEditBody = z.object({ name: name.optional(), shared: optional(shared) });
export type ListEdit = z.output<typeof listEditBody>;
export const entryParams = z.object({ id, carId: id });
export const tokenParams = z.object({ token: id });
export const newEntryBody = z.object({ carId: id, note: optional(note) });
export type NewEntry = z.output<typeof newEntryBody>;
export const entryEditBody = z.object({
  place: optional(whole(1, TALK.listCars)).describe("Counted from 1"),
  note: note.optional(),
  noteWas: z.string().optional().describe("The edit gets 409 unless this is the current note"),
});
export type EntryEdit = z.output<typeof entryEditBody>;
export const entryRefused = errorReply.extend({ note: z.string().optional().describe("As it is now") });

const listHead = z.object({
  id: z.string(),
  name: z.string(),
  link: z.string().nullable().describe("The page that anyone can read, while it is shared"),
  dateChanged: date,
});
export const carListView = listHead
  .extend({
    user: publicUser,
    entries: z.array(
      z.object({
        carId: z.string(),
        name: z.string(),
        note: z.string(),
        car: car.nullable().describe("null while it has no rating"),
      }),
    ),
  })
  .meta({ id: "CarList" });
export type CarListView = z.output<typeof carListView>;
export const listsQuery = listQuery(["date"], "desc", TALK.lists);
export const listSummary = listHead.extend({ length: z.int(), first: z.array(car).describe("Up to three") });
export type ListSummary = z.output<typeof listSummary>;
export const ownLists = listOf(listSummary);
