// Things that a twelve-year-old knows and can draw in a minute. After a slash comes another name that counts as right.

const ANIMALS = `
  cat/kitten, dog/puppy, fish, horse/pony, cow, pig, sheep/lamb, goat, chicken/hen, duck, rabbit/bunny, mouse, lion,
  tiger, elephant, giraffe, zebra, monkey, gorilla, panda, koala, kangaroo, camel, hippo/hippopotamus,
  rhino/rhinoceros, crocodile/alligator, snake, turtle/tortoise, frog, lizard, owl, eagle, parrot, penguin, flamingo,
  swan, peacock, ostrich, toucan, woodpecker, bat, fox, wolf, deer, squirrel, hedgehog, skunk, raccoon, sloth, llama,
  polar bear, whale, shark, dolphin, octopus, jellyfish, crab, lobster, starfish, seahorse, walrus, swordfish, snail,
  worm, spider, ant, bee/bumblebee, butterfly, ladybird/ladybug, caterpillar, dragonfly, scorpion, mosquito, dinosaur,
  mammoth, chameleon, hamster, mole, grasshopper`;

const FOOD = `
  apple, pear, pineapple, strawberry, cherry/cherries, grapes, watermelon, lemon, coconut, avocado, carrot, broccoli,
  tomato, potato, onion, pumpkin, corn/sweetcorn/maize, peas, chilli/chili, pizza, burger/hamburger/cheeseburger,
  sandwich, spaghetti, taco, sushi, soup, salad, bread/loaf, cheese, fried egg, bacon, popcorn, pretzel, croissant,
  pancake, waffle, doughnut/donut, cookie/biscuit, cupcake/muffin, birthday cake, pie, ice cream, lollipop, chocolate,
  honey, milk, milkshake, coffee, candy cane, gingerbread man, barbecue/bbq/barbeque, picnic, ketchup, cereal`;

const HOME = `
  house, door, window, chimney, stairs/staircase, fence, bed, bunk bed, pillow, sofa/couch, chair, table, lamp,
  light bulb/bulb, candle, mirror, clock, alarm clock, television/tv, fridge/refrigerator, oven, toaster, kettle,
  teapot, mug, spoon, fork, frying pan, bottle, bathtub/bath, shower, toothbrush, soap, comb, hair dryer,
  washing machine, vacuum cleaner/vacuum/hoover, broom, bucket, ladder, key, padlock, fireplace, curtains, vase,
  piggy bank, basket, hammock, watering can, wheelbarrow, lawnmower, birdhouse, doghouse/kennel, fish tank/aquarium,
  rocking chair, coat hanger/hanger, battery, plug, microwave, chopsticks, rolling pin, bookshelf/bookcase,
  mousetrap, sponge, letterbox/mailbox/postbox, bench, iron, remote control/remote, pram/stroller/pushchair`;

const THINGS = `
  book, pencil, ruler, scissors, paper clip, calculator, backpack/rucksack, globe, map, envelope, stamp, newspaper,
  calendar, paintbrush, camera, laptop, phone/telephone/smartphone, headphones, microphone, keyboard, robot, magnet,
  telescope, microscope, magnifying glass, binoculars, compass, hourglass, thermometer, hammer, saw, screwdriver,
  spanner/wrench, axe/ax, shovel/spade, rake, chain, anchor, torch/flashlight, umbrella, suitcase, wallet, coin,
  diamond, present/gift, balloon, kite, dice/die, yo-yo, teddy bear/teddy, jigsaw/puzzle/jigsaw puzzle, trophy, medal,
  flag, bell, whistle, boomerang, paper plane/paper airplane/paper aeroplane, rubber duck, fireworks, bubbles, needle,
  button, zip/zipper, feather, horseshoe, lantern, barrel, cage, megaphone, traffic light, fire extinguisher,
  shopping trolley/shopping cart/trolley, wheelchair, stethoscope, domino, snow globe, barcode, arrow, heart, maze/labyrinth`;

const CLOTHES = `
  top hat, cap, crown, helmet, glasses/spectacles, sunglasses, scarf, glove, sock, boot, high heels/heels, flip-flops,
  t-shirt, dress, skirt, trousers/pants/jeans, shorts, hoodie, pyjamas/pajamas, bow tie, belt, watch/wristwatch, ring,
  necklace, earring, handbag/purse, apron, mask, cape, lipstick, pocket, slippers`;

const BODY = `
  eye, ear, nose, tooth/teeth, tongue, hand, foot/feet, thumb, elbow, knee, beard, moustache/mustache, eyebrow,
  ponytail, freckles, brain, skull, skeleton, bone, footprint, fingerprint, shadow`;

const TRAVEL = `
  car, bus, taxi, lorry/truck, tractor, ambulance, fire engine/fire truck, police car, train, bicycle/bike,
  motorbike/motorcycle, scooter, unicycle, skateboard, roller skates/rollerblades, aeroplane/airplane/plane,
  helicopter, rocket, hot air balloon, parachute, sailing boat/sailboat/boat, canoe/kayak, submarine, raft,
  pirate ship, sledge/sled/sleigh, crane, digger/excavator, caravan/camper, cable car, flying saucer/ufo, satellite,
  drone, steering wheel, limousine/limo, monster truck, traffic jam, shipwreck`;

const PLACES = `
  castle, lighthouse, windmill, pyramid, igloo, tent, bridge, tunnel, skyscraper, tree house, barn, factory, hospital,
  school, library, cinema/movie theater, circus, zoo, airport, stadium, playground, swimming pool/pool, fountain, well,
  statue, roller coaster, big wheel/ferris wheel, carousel/merry-go-round, swing, slide, seesaw, trampoline,
  sandcastle, escalator, lift/elevator, garage, greenhouse, haunted house, eiffel tower, statue of liberty, farm`;

const NATURE = `
  sun, moon, star, planet, comet/shooting star, cloud, rain, rainbow, lightning, tornado, snowflake, snowman, icicle,
  iceberg, puddle, wave, river, waterfall, island, beach, desert, mountain, volcano, cave, forest, tree, palm tree,
  leaf/leaves, flower, sunflower, rose, tulip, cactus, acorn, pine cone, clover/shamrock, bamboo, nest, beehive,
  spider web/cobweb/web, seashell/shell, campfire/bonfire, sunset, earthquake, avalanche, solar system, toadstool/mushroom`;

const PEOPLE = `
  baby, king, queen, princess, knight, pirate, cowboy, ninja, viking, clown, chef/cook, doctor, dentist, teacher,
  farmer, firefighter/fireman, astronaut, detective, magician, ballerina, diver/scuba diver, artist/painter, burglar/robber/thief,
  twins, superhero, wizard, witch, fairy, mermaid, angel, ghost, vampire, zombie, mummy, alien, monster, dragon,
  unicorn, genie, cyclops, scarecrow, gnome, treasure chest/treasure, magic wand/wand, flying carpet/magic carpet,
  crystal ball, shield, sword, cauldron, throne, catapult, time machine, tooth fairy`;

const PASTIMES = `
  football/soccer, basketball, tennis, table tennis/ping pong, golf, bowling, baseball, volleyball, badminton,
  ice hockey/hockey, archery, boxing, karate, skiing/ski, snowboard/snowboarding, surfing/surf, swimming/swim,
  fishing, climbing/climb, ice skating/ice skates, weightlifting, chess, darts, hopscotch, tug of war,
  hide and seek, skipping rope/jump rope/skipping, hula hoop, frisbee, yoga, guitar, piano, violin, drum, trumpet,
  saxophone, harp, flute, xylophone, accordion, juggling/juggle/juggler, dancing/dance, singing/sing/singer,
  sleeping/sleep, sneezing/sneeze, crying/cry, laughing/laugh, running/run, knitting/knit, selfie, high five,
  handstand, haircut, wedding, snowball fight, pillow fight, video game, karaoke, dream/dreaming`;

const ENTRIES = [
  ANIMALS,
  FOOD,
  HOME,
  THINGS,
  CLOTHES,
  BODY,
  TRAVEL,
  PLACES,
  NATURE,
  PEOPLE,
  PASTIMES,
].flatMap((list) => list.split(",").map((entry) => entry.trim().split("/")));

export const OTHER_NAMES = new Map(ENTRIES.map(([word = "", ...others]) => [word, others]));

export const WORDS = [...OTHER_NAMES.keys()];
