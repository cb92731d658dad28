#include "hw/boards.h"

#include <string.h>
#include <strings.h>

const char *board_clock_name(BoardClock clock)
{
    static const char *const NAMES[] = {
        [CLOCK_1_MHZ] = "1", [CLOCK_8_MHZ] = "8", [CLOCK_16_MHZ] = "16", [CLOCK_16_5_MHZ] = "16.5"};
    return NAMES[clock] ? NAMES[clock] : "";
}

const char *board_panel_name(PanelKind panel)
{
    static const char *const NAMES[] = {"", "ssd1306", "sh1106", "ssd1306-128x32"};
    return NAMES[panel];
}

const char *board_button_name(uint32_t button)
{
    static const char *const NAMES[BOARD_BUTTONS] = {"Left", "Right", "Up", "Down", "Fire"};
    return NAMES[button];
}

/* As the Arduino IDE's menu writes them, and with a decimal comma too. */
BoardClock board_clock_named(const char *name)
{
    static const struct {
        const char *text;
        BoardClock clock;
    } FORMS[] = {{"16.5", CLOCK_16_5_MHZ},
                 {"16,5", CLOCK_16_5_MHZ},
                 {"16", CLOCK_16_MHZ},
                 {"8", CLOCK_8_MHZ},
                 {"1", CLOCK_1_MHZ}};
    name += strspn(name, "+0");
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++) {
        const size_t length = strlen(FORMS[i].text);
        if (strncmp(name, FORMS[i].text, length) != 0)
            continue;
        const char *unit = name + length + strspn(name + length, " \t");
        if (!*unit || strcasecmp(unit, "MHz") == 0)
            return FORMS[i].clock;
    }
    return CLOCK_UNSAID;
}

PanelKind board_panel_named(const char *name)
{
    for (PanelKind panel = PANEL_SSD1306; panel <= PANEL_SSD1306_128X32; panel++) {
        if (strcasecmp(name, board_panel_name(panel)) == 0)
            return panel;
    }
    return strcasecmp(name, "ssd1306-128x64") == 0 ? PANEL_SSD1306 : PANEL_UNSAID;
}

const char *board_pin_label(const Board *board, uint8_t pin)
{
    if (pin == board->sda || pin == board->scl)
        return pin == board->sda ? "SDA" : "SCL";
    const char *label = pin == board->piezo ? "Piezo" : "";
    for (uint32_t i = 0; i < BOARD_BUTTONS; i++) {
        const BoardButton *button = &board->buttons[i];
        if (button->wired == WIRED_NOWHERE || button->pin != pin)
            continue;
        if (button->wired == WIRED_LADDER)
            return pin == BOARD_RESET_PIN ? "X" : "Y";
        if (button->wired == WIRED_DIAL)
            return "Dial";
        if (!*label)
            label = board_button_name(i);
        else if (button->wired == WIRED_READING)
            label = "Keys";
    }
    return label;
}
