import { type CSSVariablesResolver, createTheme, defaultVariantColorsResolver } from "@mantine/core";
import { t } from "../languages/current.ts";

const INK = "#10162f";

export const theme = createTheme({
  fontFamily: "'Nunito Variable', system-ui, sans-serif",
  headings: {
    fontFamily: "'Lilita One', 'Nunito Variable', sans-serif",
    fontWeight: "400",
    // A narrow phone has to hold a German word of twenty letters.
    sizes: { h1: { fontSize: "min(2.125rem, 8.4vw)" } },
  },
  primaryColor: "orange",
  primaryShade: 6,
  defaultRadius: "md",
  cursorType: "pointer",
  respectReducedMotion: true,
  black: INK,
  colors: {
    orange: [
      "#fff2e8",
      "#ffe1cb",
      "#ffc39a",
      "#ffa366",
      "#ff8a3d",
      "#f9731c",
      "#ec5e04",
      "#f9731c",
      "#a84100",
      "#853300",
    ],
    navy: [
      "#eef4fa",
      "#c9dfec",
      "#a9c1e4",
      "#839fd6",
      "#5f7cc4",
      "#3b55a8",
      "#1f3075",
      "#192862",
      "#141f4e",
      INK,
    ],
    dark: [
      "#eef3fb",
      "#c9d4ea",
      "#a7b4d1",
      "#8794b5",
      "#46537a",
      "#343f5c",
      "#1e2748",
      "#171f3d",
      "#121833",
      "#0d1228",
    ],
    red: [
      "#fff0f0",
      "#ffdcdc",
      "#ffb8b8",
      "#ff9b9b",
      "#ff8787",
      "#e5484d",
      "#c42b32",
      "#a82229",
      "#8f1c22",
      "#73161b",
    ],
  },
  // `orange` stands for the site's accent, which decides the colour of the text on it.
  variantColorResolver(input) {
    const colors = defaultVariantColorsResolver(input);
    const isOrange = input.variant === "filled" && (input.color ?? "orange") === "orange";
    return isOrange ? { ...colors, color: "var(--on-accent)" } : colors;
  },
  components: {
    Button: { defaultProps: { fw: 800 } },
    Anchor: { defaultProps: { underline: "always", fw: 700 } },
    Input: { defaultProps: { size: "md" } },
    TextInput: { defaultProps: { size: "md" } },
    PasswordInput: {
      defaultProps: {
        size: "md",
        visibilityToggleButtonProps: {
          get "aria-label"() {
            return t("Toggle password visibility");
          },
        },
      },
    },
    Modal: {
      defaultProps: {
        centered: true,
        radius: "lg",
        closeButtonProps: {
          get "aria-label"() {
            return t("verb|Close");
          },
        },
      },
    },
  },
});

export const cssVariables: CSSVariablesResolver = () => ({
  variables: { "--accent": "#ec5e04", "--on-accent": INK, "--accent-bright": "#ff8a3d" },
  light: {
    "--page": "#eef4fa",
    "--line": "#d3e0ee",
    "--heading": "#1f3075",
    "--highlight": "#fff2e8",
    "--backdrop": "#c9dfec",
    "--good": "#0d6b42",
    "--mantine-color-disabled-color": "#5d6986",
    "--mantine-color-dimmed": "#525f80",
    "--mantine-color-anchor": "#1f3075",
  },
  dark: {
    "--page": "#0d1228",
    "--line": "#2a3459",
    "--heading": "#ffffff",
    "--highlight": "#3a2a2c",
    "--backdrop": "#46599e",
    "--good": "#7fe0ae",
    "--mantine-color-disabled-color": "#a7b4d1",
    "--mantine-color-anchor": "#c9dfec",
    "--mantine-color-error": "#ff9b9b",
  },
});
