#include "player/ui/probe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "player/ui/draw/widgets.h"

enum { MEAN_TICKS = 60, GAP = 8, PINS_WIDTH = 78, METERS_WIDTH = 112, ADC_STEPS = 1024 };

static void count_edges(void *context, uint64_t time, uint8_t levels)
{
    (void)time;
    Probe *probe = context;
    for (size_t pin = 0; pin < PROBE_PINS; pin++)
        probe->edges[pin] += (levels ^ probe->levels) >> pin & 1;
    probe->levels = levels;
}

void probe_attach(Probe *probe, Console *console)
{
    probe->has_chip = console_has_chip(console);
    probe->before = console_readings(console).stats;
    console_watch_pins(console, count_edges, probe);
    memset(probe->edges, 0, sizeof probe->edges);
}

/* Starts at a rising edge, as a scope's trigger does, so that a steady note stands still. */
static void take_wave(Probe *probe, Console *console)
{
    const int16_t *samples;
    const size_t count = console_sound(console, &samples);
    if (count < PROBE_SAMPLES)
        return;
    size_t start = 0;
    while (start + PROBE_SAMPLES < count && !(samples[start] <= 0 && samples[start + 1] > 0))
        start++;
    memcpy(probe->wave, samples + start, sizeof probe->wave);
}

void probe_detach(Probe *probe, Console *console)
{
    take_wave(probe, console);
    if (!probe->has_chip)
        return;
    console_watch_pins(console, NULL, NULL);
    const ConsoleReadings readings = console_readings(console);
    probe->board = *console_board(console);
    probe->pins = readings.pins;
    probe->stats = readings.stats;
    const uint64_t awake = probe->stats.time_awake - probe->before.time_awake;
    probe->ticks[probe->next] = (ProbeTick){
        .percent_awake =
            (uint8_t)(awake < BOARD_TICK_CYCLES ? awake * 100 / BOARD_TICK_CYCLES : 100),
        .panel_bytes = (uint16_t)(probe->stats.panel_data_bytes - probe->before.panel_data_bytes),
        .clock_pulses = (uint16_t)(probe->edges[probe->board.scl] / 2)};
    probe->next = (probe->next + 1) % PROBE_TICKS;
}

static ProbeTick tick_before(const Probe *probe, int32_t age)
{
    return probe->ticks[(probe->next + PROBE_TICKS - 1 - (size_t)age) % PROBE_TICKS];
}

static void draw_pins(const Probe *probe, Canvas *canvas, Box box)
{
    for (int32_t pin = 0; pin < PROBE_PINS; pin++) {
        const int32_t y = box.y + pin * LINE_HEIGHT;
        const bool high = probe->pins.levels >> pin & 1, busy = probe->edges[pin] > 1;
        const char label[] = {'P', 'B', (char)('0' + pin), '\0'};
        lettering_draw(canvas,
                       pen_plain(busy   ? THEME_AMBER
                                 : high ? THEME_GREEN
                                        : THEME_EDGE),
                       box.x, y, ICON_DISC);
        lettering_draw(canvas, pen_plain(THEME_FAINT), box.x + 9, y, label);
        lettering_draw(canvas, pen_plain(THEME_TEXT), box.x + 30, y,
                       board_pin_label(&probe->board, (uint8_t)pin));
        lettering_right(canvas, pen_plain(THEME_FAINT), box.x + box.w, y,
                        probe->pins.outputs >> pin & 1 ? "out" : "in");
    }
}

static void draw_meter(Canvas *canvas, Box *box, const char *label, uint32_t value,
                       const char *unit)
{
    char text[32];
    snprintf(text, sizeof text, "%u%s", value, unit);
    lettering_draw(canvas, pen_plain(THEME_SOFT), box->x, box->y, label);
    lettering_right(canvas, pen_plain(THEME_TEXT), box->x + box->w, box->y, text);
    box->y += LINE_HEIGHT;
}

static uint32_t adc_reading(const Probe *probe, Axis axis)
{
    const uint64_t steps = (uint64_t)probe->pins.stick_microvolts[axis] * ADC_STEPS;
    return (uint32_t)smaller((int32_t)(steps / (BOARD_SUPPLY_MV * 1000)), ADC_STEPS - 1);
}

static void draw_meters(const Probe *probe, Canvas *canvas, Box box)
{
    uint32_t bytes = 0, pulses = 0;
    for (int32_t age = 0; age < MEAN_TICKS; age++) {
        bytes += tick_before(probe, age).panel_bytes;
        pulses += tick_before(probe, age).clock_pulses;
    }
    const uint32_t period = probe->stats.scl_period;
    const bool stick = probe->board.buttons[0].wired == WIRED_LADDER;
    draw_meter(canvas, &box, stick ? "ADC0, stick X" : "ADC0, PB5", adc_reading(probe, AXIS_X), "");
    draw_meter(canvas, &box, stick ? "ADC3, stick Y" : "ADC3, PB3", adc_reading(probe, AXIS_Y), "");
    draw_meter(canvas, &box, "SCL peak", period ? (uint32_t)(BOARD_CLOCK_HZ / 1000 / period) : 0,
               " kHz");
    draw_meter(canvas, &box, "Bus", pulses / 1000, " kbit/s");
    draw_meter(canvas, &box, "Panel", bytes / (uint32_t)sizeof(Frame), " screens/s");
    draw_meter(canvas, &box, "Stack spare", probe->stats.spare_ram, " bytes");
}

/* Returns the part to plot in. */
static Box draw_plot(Canvas *canvas, Box box, const char *label)
{
    const Box plot = {box.x, box.y + LINE_HEIGHT, box.w, box.h - LINE_HEIGHT};
    lettering_fitted(canvas, pen_plain(THEME_SOFT), box.x, box.y, box.w, label);
    canvas_fill(canvas, plot, THEME_NIGHT);
    canvas_fill(canvas, (Box){plot.x, plot.y + plot.h / 2, plot.w, 1}, THEME_EDGE);
    return plot;
}

static void draw_tick_graph(const Probe *probe, Canvas *canvas, Box box)
{
    const int32_t ticks = smaller(box.w, PROBE_TICKS);
    int32_t worst = 0;
    for (int32_t age = 0; age < ticks; age++)
        worst = larger(worst, tick_before(probe, age).percent_awake);
    char label[48];
    snprintf(label, sizeof label, "Tick: %d%% at worst", worst);
    const Box plot = draw_plot(canvas, box, label);
    for (int32_t age = 0; age < ticks; age++) {
        const int32_t percent = tick_before(probe, age).percent_awake;
        const int32_t height = (percent * plot.h + 99) / 100;
        canvas_fill(canvas, (Box){plot.x + plot.w - 1 - age, plot.y + plot.h - height, 1, height},
                    percent < 90 ? THEME_GREEN : THEME_AMBER);
    }
}

static void draw_wave(const Probe *probe, Canvas *canvas, Box box)
{
    const Box plot = draw_plot(canvas, box, "Piezo: 10 ms");
    int32_t peak = 4096;
    for (size_t i = 0; i < PROBE_SAMPLES; i++)
        peak = larger(peak, abs(probe->wave[i]));
    const Box pixels = box_scaled(plot, canvas->unit);
    for (int32_t x = 0, last = 0; x < pixels.w; x++) {
        const int32_t y = -probe->wave[x * PROBE_SAMPLES / pixels.w] * (pixels.h * 2 / 5) / peak;
        canvas_fill_pixels(canvas,
                           (Box){pixels.x + x, pixels.y + pixels.h / 2 + smaller(y, last), 1,
                                 abs(y - last) + canvas->unit},
                           THEME_CYAN);
        last = y;
    }
}

void probe_draw(const Probe *probe, Canvas *canvas, Box box)
{
    if (!canvas_shows(canvas, box))
        return;
    canvas_fill(canvas, box, THEME_CARD);
    canvas_fill(canvas, (Box){box.x, box.y, box.w, 1}, THEME_EDGE);
    const Box inner = box_inset(box, GAP - 1);
    const int32_t readings = PINS_WIDTH + METERS_WIDTH + 3 * GAP;
    const Box plots = {inner.x + readings, inner.y, inner.w - readings, inner.h};
    if (!probe->has_chip) {
        lettering_wrapped(canvas, pen_plain(THEME_SOFT),
                          (Box){inner.x, inner.y, readings - GAP, inner.h},
                          "This game is running natively, so there is no chip to probe. For pins, "
                          "bus and timing, start it with E in the menu, or with --emulated.");
        draw_wave(probe, canvas, plots);
        return;
    }
    draw_pins(probe, canvas, (Box){inner.x, inner.y, PINS_WIDTH, inner.h});
    draw_meters(probe, canvas, (Box){inner.x + PINS_WIDTH + 12, inner.y, METERS_WIDTH, inner.h});
    const bool stacked = plots.w < 180;
    const int32_t w = stacked ? plots.w : (plots.w - GAP) / 2;
    const int32_t h = stacked ? plots.h / 2 - 1 : plots.h;
    draw_tick_graph(probe, canvas, (Box){plots.x, plots.y, w, h});
    draw_wave(probe, canvas, (Box){plots.x + plots.w - w, plots.y + plots.h - h, w, h});
}
