import { Component, type ReactNode } from "react";
import { t } from "#platform/languages/current.ts";
import { Page } from "#platform/ui/page.tsx";
import { Problem } from "#platform/ui/states.tsx";

/** Keeps the rest of the site usable when a page fails, most often because its code did not arrive. */
export class CrashBarrier extends Component<{ path: string; children: ReactNode }, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): { hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  override componentDidUpdate({ path }: { path: string }): void {
    if (this.state.hasCrashed && path !== this.props.path) this.setState({ hasCrashed: false });
  }

  override render(): ReactNode {
    if (!this.state.hasCrashed) return this.props.children;
    return (
      <Page title={t("A breakdown")} width={560}>
        <Problem
          error={
            new Error(
              t("This page could not be shown. The connection may have dropped, or Pitstop was upgraded."),
            )
          }
          retry={() => location.reload()}
        />
      </Page>
    );
  }
}
