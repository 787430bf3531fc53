import { Component, type ReactNode, Suspense, useContext } from "react";
import { Features, type WebFeature } from "../../../web/feature.ts";

export function useFeature(name: string): WebFeature | undefined {
  return useContext(Features).find((feature) => feature.name === name);
}

interface BorrowedProps {
  fallback?: ReactNode;
  children: ReactNode;
}

/** Holds a feature's lazy component. The show goes on while its code loads, and if that fails. */
export class Borrowed extends Component<BorrowedProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    const { fallback = null, children } = this.props;
    return this.state.hasFailed ? fallback : <Suspense fallback={fallback}>{children}</Suspense>;
  }
}
