// The components that pages are built from.

export { currentLanguage, t } from "../languages/current.ts";
export { ActionButton, type ActionButtonProps } from "../ui/action-button.tsx";
export { Confetti } from "../ui/confetti.tsx";
export { Confirm, type Question } from "../ui/confirm.tsx";
export { DeadEnd, Found } from "../ui/dead-end.tsx";
export { type FieldProps, Form, type Typed, wholeIn } from "../ui/form.tsx";
export {
  formatDate,
  formatList,
  formatMoment,
  formatMoney,
  formatNumber,
  formatOrdinal,
  formatSeconds,
} from "../ui/format.ts";
export { HomePanel } from "../ui/home-panel.tsx";
export { Icon, type IconName } from "../ui/icon.tsx";
export { LanguageOptions } from "../ui/language-options.tsx";
export { LanguageSelect } from "../ui/language-select.tsx";
export { LazyBoundary } from "../ui/lazy-boundary.tsx";
export { LinkField } from "../ui/link-field.tsx";
export {
  BY_DATE,
  type ListAddress,
  OrderSelect,
  SearchField,
  useListAddress,
  usePageInAddress,
  useTyping,
} from "../ui/list-address.tsx";
export { isLocalOnly, LocalOnly } from "../ui/local-only.tsx";
export { movedBy } from "../ui/moved.ts";
export {
  Banner,
  Cards,
  Column,
  Figures,
  Halves,
  Page,
  type PageProps,
  PageTitle,
  Panel,
  PanelLink,
  Rows,
} from "../ui/page.tsx";
export { Pager } from "../ui/pager.tsx";
export { Printout } from "../ui/printout.tsx";
export { QrCode } from "../ui/qr-code.tsx";
export { type Sort, SortHeading } from "../ui/sort-heading.tsx";
export { MuteButton, Volume } from "../ui/sound/volume.tsx";
export { Spoken } from "../ui/spoken.tsx";
export { Empty, Loaded, Loading, Problem } from "../ui/states.tsx";
export { Tabs } from "../ui/tabs.tsx";
export { Trans } from "../ui/trans.tsx";
export { numberIn } from "../ui/typed-number.ts";
export { useNow, useTimed, useTimeLeft } from "../ui/use-now.ts";
export { WaitingItem } from "../ui/waiting.tsx";
export { useWakeLock } from "../ui/wake-lock.ts";
