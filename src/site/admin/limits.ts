/** As many as a browser can lay out as slips at once. */
export const MOST_ON_A_ROSTER = 1000;
