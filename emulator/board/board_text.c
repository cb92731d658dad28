#include "emulator/board/board_text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"
#include "emulator/board/board_list.h"
#include "hw/board.h"

enum {
    VERSION = 1,
    CHANNELS = 4,
    QUARTER_TURN = 90,
    FIRST_VERTICAL = 2,
    FIRE = 4,
    NOT_A_BUTTON = BOARD_BUTTONS
};

static const uint8_t PIN_OF_CHANNEL[CHANNELS] = {5, 2, 4, 3};
static const char *const LEVELS[] = {[WIRED_LOW] = "low", [WIRED_HIGH] = "high"};

static bool is(const char *word, const char *wanted)
{
    return word && strcasecmp(word, wanted) == 0;
}

/* The digit in a word such as PB3 or ADC0, or -1. */
static int32_t digit_after(const char *word, const char *prefix, int32_t count)
{
    const size_t length = strlen(prefix);
    if (!word || strncasecmp(word, prefix, length) != 0 || strlen(word) != length + 1)
        return -1;
    const int32_t digit = word[length] - '0';
    return digit >= 0 && digit < count ? digit : -1;
}

static bool read_pin(const char *word, uint8_t *pin, Error *error)
{
    const int32_t number = digit_after(word, "PB", BOARD_PINS);
    if (number == BOARD_RESET_PIN)
        return FAIL(error, "PB5 is RESET, which only the ADC can read, as ADC0");
    *pin = (uint8_t)number;
    return number >= 0 || FAIL(error, "a pin is PB0 to PB4, not '%.40s'", word ? word : "");
}

static bool read_channel(const char *word, uint8_t *pin)
{
    const int32_t channel = digit_after(word, "ADC", CHANNELS);
    if (channel >= 0)
        *pin = PIN_OF_CHANNEL[channel];
    return channel >= 0;
}

/* Sketches test a range, and its middle is the reading to give. */
static bool read_reading(char *word, uint16_t *reading, Error *error)
{
    error_set(error, "a reading is from 0 to 1023, such as 240 or 230-255, not '%.40s'",
              word ? word : "");
    char *dash = word ? strchr(word, '-') : NULL;
    if (dash)
        *dash++ = '\0';
    int64_t least = 0, most = 0;
    if (!text_number(word, 0, BOARD_FULL_READING, &least) ||
        !text_number(dash ? dash : word, least, BOARD_FULL_READING, &most))
        return false;
    *reading = (uint16_t)((least + most) / 2);
    return true;
}

static bool read_button(BoardButton *button, uint32_t index, char **rest, Error *error)
{
    const char *place = text_word(rest);
    *button = (BoardButton){0};
    if (is(place, "none"))
        return true;
    if (is(place, "ladder") && index != FIRE) {
        button->wired = WIRED_LADDER;
        button->pin = index < FIRST_VERTICAL ? BOARD_PIN_STICK_X : BOARD_PIN_STICK_Y;
        return true;
    }
    char *value = text_word(rest);
    if (read_channel(place, &button->pin)) {
        button->wired = is(value, "toward") || is(value, "towards") ? WIRED_DIAL : WIRED_READING;
        return read_reading(button->wired == WIRED_DIAL ? text_word(rest) : value, &button->reading,
                            error);
    }
    if (digit_after(place, "PB", BOARD_PINS) < 0)
        return FAIL(error, "a button is on PB0 to PB4 or ADC0 to ADC3, as in 'fire PB1 low' or "
                           "'left ADC2 240'");
    button->wired = is(value, LEVELS[WIRED_LOW]) ? WIRED_LOW : WIRED_HIGH;
    return read_pin(place, &button->pin, error) &&
           (is(value, LEVELS[button->wired]) ||
            FAIL(error, "say whether %s is 'low' or 'high' while the button is pressed", place));
}

static bool read_rest(Board *board, char **rest, Error *error)
{
    uint8_t pin = 0;
    if (!read_channel(text_word(rest), &pin))
        return FAIL(error, "rest takes a channel and its reading, as in 'rest ADC2 0'");
    return read_reading(text_word(rest), &board->rests[pin], error);
}

static bool read_piezo(Board *board, const char *word, Error *error)
{
    board->piezo = BOARD_NO_PIN;
    return is(word, "none") || read_pin(word, &board->piezo, error);
}

static bool read_rotation(Board *board, const char *value, Error *error)
{
    int64_t degrees = 0;
    if (!text_number(value, 0, 3LL * QUARTER_TURN, &degrees) || degrees % QUARTER_TURN)
        return FAIL(error, "the rotation is 0, 90, 180 or 270, not '%.40s'", value);
    board->turns = (uint8_t)(degrees / QUARTER_TURN);
    return true;
}

static uint32_t button_named(const char *key)
{
    uint32_t index = 0;
    while (index < BOARD_BUTTONS && !is(key, board_button_name(index)))
        index++;
    return index;
}

static bool read_wire(Board *board, const char *key, char **rest, Error *error)
{
    const uint32_t button = button_named(key);
    if (button != NOT_A_BUTTON)
        return read_button(&board->buttons[button], button, rest, error);
    if (is(key, "sda") || is(key, "scl"))
        return read_pin(text_word(rest), is(key, "sda") ? &board->sda : &board->scl, error);
    if (is(key, "piezo") || is(key, "buzzer") || is(key, "speaker"))
        return read_piezo(board, text_word(rest), error);
    if (is(key, "rest"))
        return read_rest(board, rest, error);
    return FAIL(error,
                "unknown key '%.40s'; a board has sda, scl, piezo, clock, panel, left, right, up, "
                "down, fire, rest, rotation, like and title",
                key);
}

/* Cuts between characters, and leaves nothing that a terminal would act on. */
static void copy_text(char *to, size_t size, const char *from)
{
    size_t length = strlen(from) < size ? strlen(from) : size - 1;
    while (length && ((from[length] & 0xc0) == 0x80 || isspace((uint8_t)from[length - 1])))
        length--;
    memset(to, 0, size);
    for (size_t i = 0; i < length; i++)
        to[i] = iscntrl((uint8_t)from[i]) ? '?' : from[i];
}

static bool read_line(Board *board, const char *key, char *value, bool first, Error *error)
{
    if (is(key, "like"))
        return first ? board_named(board, value, error)
                     : FAIL(error, "'like' must be the first line, since it sets everything");
    if (is(key, "title")) {
        copy_text(board->title, sizeof board->title, value);
        return text_is_utf8(value) || FAIL(error, "the title is not UTF-8; save the file as UTF-8");
    }
    if (is(key, "clock")) {
        board->clock = board_clock_named(value);
        return board->clock || FAIL(error, "the clock is 1, 8, 16 or 16.5 MHz, not '%.40s'", value);
    }
    if (is(key, "panel")) {
        board->panel = board_panel_named(value);
        return board->panel ||
               FAIL(error, "the panel is ssd1306, ssd1306-128x32 or sh1106, not '%.40s'", value);
    }
    if (is(key, "rotation"))
        return read_rotation(board, value, error);
    return read_wire(board, key, &value, error) &&
           (!value[strspn(value, " \t")] ||
            FAIL(error, "'%.40s' is left over; a comment starts with #", value));
}

static void cut_comment(char *line)
{
    char *end = line + strcspn(line, "#"), *slashes = strstr(line, "//");
    if (slashes && slashes < end && (slashes == line || isspace((uint8_t)slashes[-1])))
        end = slashes;
    while (end > line && isspace((uint8_t)end[-1]))
        end--;
    *end = '\0';
}

static bool check_button(const Board *board, uint32_t index, Error *error)
{
    const BoardButton *button = &board->buttons[index];
    const char *name = board_button_name(index);
    const uint8_t pin = button->pin;
    if (button->wired == WIRED_NOWHERE)
        return true;
    if (pin == board->sda || pin == board->scl || pin == board->piezo) {
        return FAIL(error, "%s is on PB%u, which is also %s", name, pin,
                    pin == board->piezo ? "the piezo" : board_pin_label(board, pin));
    }
    if (button->wired == WIRED_READING && button->reading == board->rests[pin]) {
        return FAIL(error,
                    "%s reads %u, as its channel does at rest; add a line such as "
                    "'rest ADC1 0'",
                    name, button->reading);
    }
    for (uint32_t i = 0; i < index; i++) {
        const BoardButton *other = &board->buttons[i];
        if (other->wired != WIRED_NOWHERE && other->pin == pin && other->wired != button->wired) {
            return FAIL(error, "%s and %s are both on PB%u, but wired in different ways",
                        board_button_name(i), name, pin);
        }
    }
    return true;
}

static bool check(const Board *board, Error *error)
{
    if (board->sda == BOARD_NO_PIN || board->scl == BOARD_NO_PIN)
        return FAIL(error, "a board needs its display's pins, as in 'sda PB0' and 'scl PB2'");
    if (board->sda == board->scl || board->piezo == board->sda || board->piezo == board->scl)
        return FAIL(error, "sda, scl and piezo each need a pin of their own");
    for (uint32_t i = 0; i < BOARD_BUTTONS; i++) {
        if (!check_button(board, i, error))
            return false;
    }
    return true;
}

static Board bare_board(void)
{
    Board board = {.sda = BOARD_NO_PIN,
                   .scl = BOARD_NO_PIN,
                   .piezo = BOARD_NO_PIN,
                   .clock = CLOCK_16_MHZ,
                   .panel = PANEL_SSD1306};
    for (uint32_t pin = 0; pin < BOARD_PINS; pin++)
        board.rests[pin] = BOARD_FULL_READING;
    return board;
}

static bool read_lines(Board *board, TextReader *reader, Error *error)
{
    bool first = true;
    for (char *line; (line = text_line(reader));) {
        cut_comment(line);
        const char *key = text_key(&line);
        int64_t version = 0;
        if (!key)
            continue;
        if (is(key, "version")) {
            if (!text_number(line, VERSION, VERSION, &version))
                return TEXT_FAIL(reader, error, "this release reads boards of version %d", VERSION);
            continue;
        }
        if (!read_line(board, key, line, first, error)) {
            text_locate(reader, error);
            return false;
        }
        if (is(key, "like"))
            memset(board->title, 0, sizeof board->title);
        first = false;
    }
    return true;
}

bool board_parse(Board *board, const char *path, char *text, size_t size, Error *error)
{
    TextReader reader;
    Board read = bare_board();
    Error cause;
    if (!text_open(&reader, path, text, size, error) || !read_lines(&read, &reader, error))
        return false;
    if (!check(&read, &cause))
        return FAIL(error, "%s: %s", path, cause.text);
    char *stem = path_stem(path);
    copy_text(read.name, sizeof read.name, stem);
    free(stem);
    if (!board_is_given(&read))
        copy_text(read.name, sizeof read.name, "own");
    *board = read;
    return true;
}

static uint32_t channel_of(uint8_t pin)
{
    uint32_t channel = 0;
    while (channel < CHANNELS - 1 && PIN_OF_CHANNEL[channel] != pin)
        channel++;
    return channel;
}

static void write_wiring(const Board *board, Buffer *text)
{
    buffer_format(text, "sda PB%u\nscl PB%u\n", board->sda, board->scl);
    if (board->piezo != BOARD_NO_PIN)
        buffer_format(text, "piezo PB%u\n", board->piezo);
    for (uint32_t i = 0; i < BOARD_BUTTONS; i++) {
        const BoardButton *button = &board->buttons[i];
        const char *name = board_button_name(i);
        if (button->wired == WIRED_NOWHERE)
            continue;
        buffer_format(text, "%c%s ", tolower(name[0]), name + 1);
        if (button->wired == WIRED_LADDER)
            buffer_format(text, "ladder\n");
        else if (board_button_is_analogue(button))
            buffer_format(text, "ADC%u %s%u\n", channel_of(button->pin),
                          button->wired == WIRED_DIAL ? "toward " : "", button->reading);
        else
            buffer_format(text, "PB%u %s\n", button->pin, LEVELS[button->wired]);
    }
    for (uint32_t channel = 0; channel < CHANNELS; channel++) {
        if (board->rests[PIN_OF_CHANNEL[channel]] != BOARD_FULL_READING)
            buffer_format(text, "rest ADC%u %u\n", channel, board->rests[PIN_OF_CHANNEL[channel]]);
    }
}

void board_write(const Board *board, Buffer *text)
{
    buffer_format(text, "version %d\n", VERSION);
    if (board->title[0])
        buffer_format(text, "title %s\n", board->title);
    buffer_format(text, "clock %s\npanel %s\n", board_clock_name(board->clock),
                  board_panel_name(board->panel));
    if (board->turns)
        buffer_format(text, "rotation %d\n", board->turns * QUARTER_TURN);
    write_wiring(board, text);
}

bool board_same_wiring(const Board *one, const Board *other)
{
    Buffer first = {0}, second = {0};
    write_wiring(one, &first);
    write_wiring(other, &second);
    const bool same = strcmp(first.bytes, second.bytes) == 0;
    buffer_free(&first);
    buffer_free(&second);
    return same;
}
