import { pick, type Random } from "#kernel/random.ts";

/** None says anything of a body, a mind or an origin that a child could be teased with. */
const ADJECTIVES =
  `Amber Bold Brave Breezy Bright Calm Cheery Clever Cosmic Daring Dashing Eager Epic Fearless Gentle Golden
  Happy Jazzy Jolly Keen Kind Lively Lucky Lunar Magic Merry Mighty Nimble Noble Plucky Polar Rapid Royal Silver Snappy
  Solar Sunny Swift Turbo Zippy`.split(/\s+/);
const ANIMALS =
  `Alpaca Badger Bear Bison Cheetah Condor Dingo Dragon Eagle Falcon Finch Gazelle Hawk Hedgehog Heron Husky Ibis
  Jaguar Kestrel Koala Lemur Leopard Llama Lynx Marten Meerkat Narwhal Ocelot Orca Otter Panda Panther Parrot Phoenix
  Puffin Raven Robin Tiger Toucan Zebra`.split(/\s+/);

/** There are 1,600: more than a room holds. */
export function friendlyName(random: Random): string {
  return `${pick(ADJECTIVES, random)} ${pick(ANIMALS, random)}`;
}
