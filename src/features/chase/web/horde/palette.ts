/** `danger`, inside a white outline, is kept for what hurts the player: nothing friendly wears it. */
export const COLORS = {
  danger: "#ff1744",
  white: "#ffffff",
  own: "#7ff3ff",
  gold: "#ffd23f",
  health: "#5df08a",
  low: "#ffb020",
  frost: "#bfeaff",
  shadow: "#1a143045",
  night: "#2a2450",
};
