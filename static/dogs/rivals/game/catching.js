// The browser's copy of the rule in dogs/rules/rivals/catching.py. It only marks dogs.

/** @import { Dog } from "../../game/dog.js" */
/** @import { MirroredTown } from "./town.js" */

/** @param {Dog} dog @param {Dog} other @param {MirroredTown} town @param {number} now */
export function canCatch(dog, other, town, now) {
  const isLighterRival = dog.side !== other.side && dog.bag.length < other.bag.length;
  return isLighterRival && now >= dog.dazedUntil && !town.isSafe(other, other.poseAt(now).pos);
}

/**
 * Says of each dog what it is to the player's.
 * @param {Iterable<Dog>} dogs @param {Dog | undefined} own @param {MirroredTown} town
 * @param {number} now
 */
export function assignRoles(dogs, own, town, now) {
  for (const dog of dogs) {
    if (own && canCatch(own, dog, town, now)) dog.role = "prey";
    else dog.role = own && canCatch(dog, own, town, now) ? "threat" : "";
  }
}
