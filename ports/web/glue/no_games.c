/* An exported page carries only its own game, so these empty tables displace the baked ones. */
#include "player/console/bundle.h"

const GameEntry CATALOGUE[1];
const size_t CATALOGUE_SIZE = 0;
const BundledImage BUNDLED_IMAGES[1];
