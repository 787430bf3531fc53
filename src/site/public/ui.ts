// Components that show people, money, pictures and sheets.

export { default as LanguagePicker } from "../accounts/web/language-picker.tsx";
export { mayActAs, onlyFor } from "../accounts/web/member.tsx";
export { PlayerLink, Portrait } from "../accounts/web/player.tsx";
export { AdminPage } from "../admin/web/admin-page.tsx";
export { GroupSelect } from "../groups/web/group-select.tsx";
export { LegalLinks } from "../legal/web/links.tsx";
export { SheetDrop } from "../sheets/web/sheet-drop.tsx";
export { SheetPreview } from "../sheets/web/sheet-preview.tsx";
export { SheetProblems } from "../sheets/web/sheet-problems.tsx";
export { LedgerPanel } from "../wallet/web/ledger.tsx";
export { PictureButton, usePendingPicture } from "../web/picture-button.tsx";
