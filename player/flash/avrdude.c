#include "player/flash/avrdude.h"

#include <stdio.h>

#include "base/memory.h"

/* SCK's period in microseconds. A chip at 1 MHz needs more than 4. */
static const char SLOW_CLOCK[] = "8", FAST_CLOCK[] = "2";

/* Arduino's own IDE reaches the sketch as `stk500v1`. `arduino` is for bootloaders: it pulses DTR,
 * which resets an Uno that has no capacitor. The sketch has one clock, which is slow enough. */
Arguments avrdude_begin(const Programmer *programmer, const char *part, uint8_t chip_mhz)
{
    Arguments arguments = {0};
    arguments_add(&arguments, "avrdude");
    arguments_add_option(&arguments, "-p", part);
    arguments_add_option(&arguments, "-c", programmer->is_arduino ? "stk500v1" : programmer->name);
    if (*programmer->port)
        arguments_add_option(&arguments, "-P", programmer->port);
    if (programmer->is_arduino)
        arguments_add_option(&arguments, "-b", "19200");
    else
        arguments_add_option(&arguments, "-B", chip_mhz > 1 ? FAST_CLOCK : SLOW_CLOCK);
    return arguments;
}

/* The format always follows, so avrdude takes any colons in the path as part of it. */
void avrdude_add_update(Arguments *arguments, const char *memory, char action, const char *file,
                        char format)
{
    arguments_add(arguments, "-U");
    arguments->items[arguments->count++] =
        memory_format("%s:%c:%s:%c", memory, action, file, format);
}

void avrdude_add_fuses(Arguments *arguments, uint8_t clock_mhz)
{
    for (size_t i = 0; i < FUSES_WRITTEN; i++) {
        const FuseSetting setting = fuses_setting(clock_mhz, i);
        char value[sizeof "0x00"];
        snprintf(value, sizeof value, "0x%02x", setting.value);
        avrdude_add_update(arguments, setting.name, 'w', value, 'm');
    }
}

char *avrdude_line(const Programmer *programmer, const Image *image, uint8_t order_mhz,
                   const char *hex_name)
{
    Buffer line = {0};
    Arguments arguments = avrdude_begin(programmer, AVRDUDE_PART, 1);
    avrdude_add_fuses(&arguments, fuses_clock_mhz(image, order_mhz));
    avrdude_add_update(&arguments, "flash", 'w', hex_name, 'i');
    arguments_print(&arguments, &line);
    arguments_free(&arguments);
    return line.bytes;
}
