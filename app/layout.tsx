import "@fontsource-variable/source-code-pro";
import "@fontsource-variable/source-sans-3";
import "@fontsource-variable/source-serif-4";
import "@fontsource-variable/source-serif-4/wght-italic.css";
import "./globals.css";
import "@/components/ui/controls.css";
import "@/components/ui/site.css";
import "./print.css";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SignedOutScreen } from "@/components/classroom/accounts/SignedOutScreen";
import { ClassBar } from "@/components/classroom/WhenInClass";
import { StorageNotice } from "@/components/progress/StorageNotice";
import { SiteHeader } from "@/components/ui/SiteHeader";

export const metadata: Metadata = {
  title: { default: "Toolwright", template: "%s · Toolwright" },
  description: "Learn to write the function schemas through which language models call tools.",
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        <SiteHeader />
        <StorageNotice />
        <SignedOutScreen>
          <ClassBar />
          {children}
        </SignedOutScreen>
      </body>
    </html>
  );
}
