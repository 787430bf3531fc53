// The schemas that contracts are built from. Browser and terminal code takes only their types.

export {
  choice,
  date,
  errorReply,
  id,
  idParams,
  isBlank,
  type List,
  type ListQuery,
  language,
  line,
  listOf,
  listQuery,
  MAX_LIST_LENGTH,
  moment,
  noContent,
  optional,
  paragraphs,
  translatable,
  whole,
} from "../http/contract.ts";
export { schemaError } from "../http/validation.ts";
export type { InputOf, ReplyOf, SocketRequests } from "../realtime/contract.ts";
