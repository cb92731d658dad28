#include "player/flash/fuses.h"

#include "emulator/image/stamp.h"

enum { LOW_1_MHZ = 0x62 };

_Static_assert((BOARD_FUSE_HIGH & 0xe0) == 0xc0, "RESET and ISP must stay enabled");
_Static_assert((BOARD_FUSE_LOW & 0x0f) == 1 && (BOARD_FUSE_LOW_8_MHZ & 0x0f) == 2,
               "the board has no external clock");

static bool fuses_can_give(uint8_t clock_mhz)
{
    return clock_mhz == 1 || clock_mhz == 8 || clock_mhz == FUSES_USUAL_MHZ;
}

uint8_t fuses_declared_mhz(const Image *image)
{
    const uint8_t stamped = stamp_read(image).clock_mhz;
    if (fuses_can_give(stamped))
        return stamped;
    return fuses_can_give(image->fused_mhz) ? image->fused_mhz : 0;
}

uint8_t fuses_clock_mhz(const Image *image, uint8_t asked_mhz)
{
    const uint8_t mhz = fuses_can_give(asked_mhz) ? asked_mhz : fuses_declared_mhz(image);
    return mhz ? mhz : FUSES_USUAL_MHZ;
}

/* The high fuse goes first: it protects the EEPROM. */
FuseSetting fuses_setting(uint8_t clock_mhz, size_t index)
{
    const uint8_t slow = clock_mhz == 1 ? LOW_1_MHZ : BOARD_FUSE_LOW_8_MHZ;
    const FuseSetting settings[FUSES_WRITTEN] = {
        {FUSE_HIGH, "hfuse", BOARD_FUSE_HIGH, 0xff},
        {FUSE_EXTENDED, "efuse", BOARD_FUSE_EXTENDED, 0x01},
        {FUSE_LOW, "lfuse", clock_mhz == FUSES_USUAL_MHZ ? BOARD_FUSE_LOW : slow, 0xff},
    };
    return settings[index];
}

bool fuses_match(FuseSetting setting, uint8_t read)
{
    return !((read ^ setting.value) & setting.used_bits);
}
