import { Component, type ReactNode, Suspense } from "react";

interface LazyBoundaryProps {
  fallback?: ReactNode;
  children: ReactNode;
}

/** Holds a lazy component. The page around it goes on while its code loads, and if that fails. */
export class LazyBoundary extends Component<LazyBoundaryProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    const { fallback = null, children } = this.props;
    return this.state.hasFailed ? fallback : <Suspense fallback={fallback}>{children}</Suspense>;
  }
}
