// The session, its socket and uploads, for the browser.

export {
  currentUser,
  sessionQuery,
  setUser,
  useEnsurePlayer,
  useSignInLinks,
  useUser,
} from "../accounts/web/session.ts";
export { useInvitesSignUp, useNoSignUpInvitation } from "../accounts/web/sign-up-invitation.ts";
export { isSocketConnected, socketAsker, useSocketEvents } from "../accounts/web/socket.ts";
export { useGroups } from "../groups/web/queries.ts";
export { type SheetChoice, useSheetChoice } from "../sheets/web/choice.ts";
export { useRefreshAfter, useSeenShows, useUnseenShows } from "../spoilers/web/queries.ts";
export { IMAGE_TYPES, uploadImage } from "../web/upload.ts";
