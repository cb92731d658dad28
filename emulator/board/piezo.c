#include "emulator/board/piezo.h"
