import { ActionIcon, Button, useComputedColorScheme, useMantineColorScheme } from "@mantine/core";
import { lazy, type ReactNode, useState } from "react";
import { Link, matchRoutes, useLocation } from "react-router";
import { t } from "#platform/languages/current.ts";
import { Icon } from "#platform/ui/icon.tsx";
import { LazyBoundary } from "#platform/ui/lazy-boundary.tsx";
import { site } from "#platform/ui/site.ts";
import { useSignInLinks, useUser } from "#site/accounts/web/session.ts";
import { useInvitesSignUp } from "#site/accounts/web/sign-up-invitation.ts";
import logo from "./favicon.svg";
import { parts } from "./parts.ts";
import { Sections } from "./sections.tsx";
import classes from "./shell.module.css";

const AccountMenu = lazy(() => import("#site/accounts/web/account-menu.tsx"));

function ThemeSwitch(): ReactNode {
  const { setColorScheme } = useMantineColorScheme();
  const other = useComputedColorScheme() === "dark" ? "light" : "dark";
  return (
    <ActionIcon
      variant="transparent"
      c="navy.1"
      size="lg"
      ml="auto"
      aria-label={other === "dark" ? t("Use the dark theme") : t("Use the light theme")}
      onClick={() => setColorScheme(other)}
    >
      <Icon name="theme" />
    </ActionIcon>
  );
}

function Account(): ReactNode {
  const user = useUser();
  const links = useSignInLinks();
  const invitesSignUp = useInvitesSignUp();
  if (user) {
    return (
      <>
        {!user.guest && <Sections kind="HeaderItem" />}
        <LazyBoundary>
          <AccountMenu user={user} />
        </LazyBoundary>
      </>
    );
  }
  return (
    <>
      <Button
        component={Link}
        to={links.login}
        variant="transparent"
        c="white"
        size="compact-md"
        px={0}
        flex="none"
      >
        {t("Log in")}
      </Button>
      {site.signup !== "closed" && invitesSignUp && (
        <Button component={Link} to={links.signup} size="compact-md" flex="none">
          {t("Sign up")}
        </Button>
      )}
    </>
  );
}

export function Header({
  isUserKnown,
  isOutsider,
}: {
  isUserKnown: boolean;
  isOutsider: boolean;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const all = parts.flatMap(({ routes }) => Object.keys(routes)).map((each) => ({ path: each }));
  const path = matchRoutes(all, useLocation())?.[0]?.route.path ?? "";
  return (
    <header className={classes.header}>
      <div className={classes.bar}>
        <ActionIcon
          className={classes.toggle}
          display={isOutsider ? "none" : undefined}
          variant="transparent"
          c="white"
          size="lg"
          aria-label={t("Menu")}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <Icon name="menu" size={24} />
        </ActionIcon>
        <Link to="/" className={classes.brand} onClick={() => setOpen(false)}>
          <img src={site.mark ?? logo} alt="" height={32} />
          <span>{site.name}</span>
        </Link>
        <nav className={classes.links} data-open={isOpen} aria-label={t("Main")}>
          {parts.map(
            ({ navigation, routes }) =>
              navigation &&
              !isOutsider && (
                <Link
                  key={navigation.to}
                  to={navigation.to}
                  className={classes.link}
                  aria-current={path in routes}
                  onClick={() => setOpen(false)}
                >
                  {t(navigation.label)}
                </Link>
              ),
          )}
        </nav>
        <ThemeSwitch />
        {isUserKnown && <Account />}
      </div>
    </header>
  );
}
