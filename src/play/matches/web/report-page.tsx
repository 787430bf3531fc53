import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useParams } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { Found, Page, t } from "#platform/public/ui.ts";
import { ReportPanels } from "./report.tsx";

export default function ReportPage(): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery({
    queryKey: ["match-report", id],
    queryFn: () => call(api.GET("/api/matches/{id}/report", { params: { path: { id } } })),
  });
  return (
    <Found query={query} action={t("Back to the arcade")} to="/">
      {(report) => (
        <Page title={t("Report")} lead={report.title}>
          <ReportPanels report={report} csv={`/api/matches/${id}/report.csv`} />
        </Page>
      )}
    </Found>
  );
}
