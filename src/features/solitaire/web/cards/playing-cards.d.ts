declare module "@letele/playing-cards" {
  type Card = import("react").ComponentType<import("react").SVGProps<SVGSVGElement>>;
  export const Cj: Card, Cq: Card, Ck: Card, Dj: Card, Dq: Card, Dk: Card;
  export const Hj: Card, Hq: Card, Hk: Card, Sj: Card, Sq: Card, Sk: Card;
}
