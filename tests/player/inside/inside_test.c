#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "emulator/debug.h"
#include "host/files/file.h"
#include "host/target_lookup.h"
#include "tests/ports/desktop/rig.h"
#include "tests/support/random.h"

#define SHAPES(debug) BUILD_FOLDER "/fixtures/shapes-" debug ".elf"
#define panel (&app->inside)

static void launch(const char *path)
{
    Error error;
    Target target;
    assert_true(target_find(&target, path, &error));
    assert_true(desktop_launch(desktop, &target, "Shapes", path, true, &error));
    rig_run(3);
}

static void look(void)
{
    app_draw(app);
    app->canvas.damage_count = 0;
}

static int32_t index_of(const char *path)
{
    look();
    const int32_t index = variables_find(&panel->variables, path);
    if (index == VARIABLE_NONE)
        fail_msg("no variable %s", path);
    return index;
}

static const char *value_of(const char *path)
{
    static char text[VARIABLE_TEXT_BYTES];
    variables_value(&panel->variables, index_of(path), panel->readout.data, text);
    return text;
}

static void click(Command command, int32_t item)
{
    look();
    for (const Button *button = panel->buttons; button < panel->buttons + panel->button_count;
         button++) {
        if (button->command == command && button->item == item) {
            const int32_t unit = panel->layout.unit;
            desktop_event(desktop, &(Event){.kind = EVENT_POINTER_PRESS,
                                            .on = true,
                                            .x = (button->box.x + 3) * unit,
                                            .y = (button->box.y + 3) * unit});
            return;
        }
    }
    fail_msg("nothing to click for command %d", command);
}

TEST(variables_of_every_shape_have_their_values)
{
    static const char *const FILES[] = {SHAPES("dwarf-2"), SHAPES("dwarf-4")};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        launch(FILES[i]);
        rig_tap('i');
        assert_string_equal(value_of("fleet::ships[1]"), "{-3, 40000, 5, -50, true, 513, [1, 2]}");
        assert_string_equal(value_of("fleet::ships[1].tilt"), "-50");
        assert_string_equal(value_of("Ship::launched"), "9");
        assert_string_equal(value_of("mood"), "SULKY");
        assert_string_equal(value_of("launch::sorties"), "6");
        assert_string_equal(value_of("speed"), "1.5");
        assert_string_equal(value_of("debt"), "-100000");
        assert_string_equal(value_of("grid"), "[[1, 2, 3], [4, 5, 6]]");
        assert_string_equal(value_of("grid[1][2]"), "6");
        assert_string_equal(value_of("name"), "\"Ada\"");
        assert_string_equal(value_of("initial"), "65 'A'");
        const Variables *variables = &panel->variables;
        assert_int_equal(strtol(value_of("block"), NULL, 16), variables->end + 2);
        assert_int_equal(readout_heap_end(&panel->readout, variables), variables->end + 22);
        assert_int_equal(variables_at(variables, variables->list[index_of("grid")].address + 4),
                         index_of("grid[1][1]"));
        desktop_leave_game(desktop);
    }
}

TEST(without_dwarf_the_symbols_give_numbers_and_bytes)
{
    launch(SHAPES("0"));
    rig_tap('i');
    assert_string_equal(value_of("mood"), "254");
    assert_string_equal(value_of("grid"), "[1, 2, 3, 4, 5, 6]");
    assert_false(panel->variables.has_types);
}

TEST(damaged_types_never_lead_outside_the_ram)
{
    Error error;
    size_t size = 0;
    uint64_t seed = 7;
    char *file = file_read(SHAPES("dwarf-2"), IMAGE_MAX_FILE_BYTES, &size, &error);
    char *damaged = memory_zeroed(size), text[VARIABLE_TEXT_BYTES];
    uint8_t *data = memory_zeroed(READOUT_RAM_END);
    static const Image IMAGE = {.size = 100};
    for (int32_t round = 0; round < 500; round++) {
        memcpy(damaged, file, size);
        for (int32_t left = 1 + round % 30; left > 0; left--)
            damaged[random_below(&seed, (uint32_t)size)] = (char)random_below(&seed, 256);
        Symbols *symbols = symbols_open(&IMAGE, damaged, size);
        for (int32_t index = 0; index < symbols->variables.count; index++) {
            const Variable *variable = &symbols->variables.list[index];
            assert_in_range(variable->address, READOUT_RAM_START, READOUT_RAM_END - variable->size);
            variables_value(&symbols->variables, index, data, text);
            variables_path(&symbols->variables, index, text);
        }
        symbols_close(symbols);
    }
    free(data);
    free(damaged);
    free(file);
}

static void copy_file(const char *from, const char *to)
{
    Error error;
    Buffer bytes = {0};
    bytes.bytes = file_read(from, IMAGE_MAX_FILE_BYTES, &bytes.size, &error);
    assert_true(file_replace_from(to, &bytes, &error));
}

TEST(names_are_never_taken_from_another_build_and_choices_outlast_one)
{
    copy_file(SHAPES("dwarf-2"), "./sketch.elf");
    launch("./sketch.elf");
    copy_file(BUILD_FOLDER "/fixtures/planted.elf", "./sketch.elf");
    inside_choose(panel, "rounds, mood");
    look();
    assert_int_equal(panel->variables.count, 0);
    desktop->options.watch = true;
    rig_run(60);
    assert_true(panel->is_chosen[index_of("rounds")]);
    assert_int_equal(variables_find(&panel->variables, "mood"), VARIABLE_NONE);
}

TEST(a_step_runs_one_tick_with_the_keys_held_and_marks_what_changed)
{
    launch(SHAPES("dwarf-2"));
    rig_tap('n');
    rig_run(10);
    assert_int_equal(app->session->run.ticks, 3);
    rig_key('x', true);
    rig_tap('n');
    rig_run(10);
    assert_int_equal(app->session->run.ticks, 4);
    assert_string_equal(value_of("presses"), "1");
    const Readout *readout = &panel->readout;
    const int32_t presses = index_of("presses");
    assert_int_equal(readout->variable_heat[presses], READOUT_HOT);
    assert_int_equal(readout->variable_heat[index_of("mood")], 0);
    assert_int_equal(readout->data_heat[panel->variables.list[presses].address], READOUT_HOT);
    for (size_t address = 0; address < BOARD_EEPROM_BYTES; address++)
        assert_int_equal(readout->eeprom_heat[address], address == 7 ? READOUT_HOT : 0);
    assert_string_equal(printer_kept_line(console_printer(app->session->run.console), 0), "1");
    rig_tap('p');
    rig_run(READOUT_HOT);
    look();
    assert_int_equal(app->session->run.ticks, 4 + READOUT_HOT);
    assert_int_equal(readout->variable_heat[presses], 0);
    assert_in_range(readout_cost(readout, 0)->cycles, BOARD_TICK_CYCLES - 4, BOARD_TICK_CYCLES + 4);
    assert_int_equal(readout_cost(readout, 0)->on_bus, 0);
}

TEST(a_printed_line_shows_for_a_while_with_the_panel_closed)
{
    launch(SHAPES("0"));
    look();
    assert_true(box_empty(panel->glimpse_drawn));
    rig_tap('x');
    rig_run(10);
    look();
    assert_false(box_empty(panel->glimpse_drawn));
    rig_run(300);
    look();
    assert_true(box_empty(panel->glimpse_drawn));
}

TEST(a_bundled_game_shows_its_state_and_the_cost_of_its_ticks)
{
    rig_launch_skyfall(false);
    rig_tap('i');
    click(COMMAND_EMULATE, 0);
    rig_run(20);
    assert_string_equal(value_of("runtime.card"), "CARD_TITLE");
    assert_true(panel->is_open[index_of("state")]);
    uint64_t cycles = 0, on_bus = 0;
    for (int32_t age = 0; age < 20; age++) {
        cycles += readout_cost(&panel->readout, age)->cycles;
        on_bus += readout_cost(&panel->readout, age)->on_bus;
    }
    const MachineStats stats = console_readings(app->session->run.console).stats;
    assert_int_equal(cycles, stats.time_awake);
    /* A byte is nine clock periods of 13 cycles or a little more, and there are commands too. */
    assert_in_range(on_bus, stats.panel_data_bytes * 9 * 13, stats.panel_data_bytes * 9 * 19);
}

TEST(the_mouse_opens_chooses_and_drops)
{
    launch(SHAPES("dwarf-2"));
    rig_tap('i');
    const int32_t grid = index_of("grid"), rows = panel->row_count;
    int32_t row = 0;
    while (panel->rows[row] != grid)
        row++;
    click(COMMAND_OPEN_ROW, row);
    assert_int_equal(panel->row_count, rows + 2);
    click(COMMAND_CHOOSE_ROW, row + 2);
    assert_string_equal(panel->chosen.bytes, "grid[1]");
    click(COMMAND_DROP_CHOSEN, 0);
    assert_int_equal(panel->chosen.size, 0);
    click(COMMAND_VIEW, VIEW_EEPROM);
    assert_int_equal(panel->view, VIEW_EEPROM);
    assert_int_equal(app->dialog, DIALOG_NONE);
}

TEST(whatever_is_pressed_drawing_the_changes_gives_the_whole_picture)
{
    static const Box SIZES[] = {
        {0, 0, 128, 64}, {0, 0, 320, 180}, {0, 0, 640, 360}, {0, 0, 300, 700}};
    uint64_t seed = 5;
    launch(SHAPES("dwarf-2"));
    inside_choose(panel, "presses,name,grid,missing,fleet::ships[1].tilt");
    for (size_t size = 0; size < COUNT_OF(SIZES); size++) {
        const size_t bytes = (size_t)(SIZES[size].w * SIZES[size].h) * sizeof(Colour);
        Colour *drawn = memory_zeroed(bytes);
        app_resize(app, SIZES[size].w, SIZES[size].h);
        for (int32_t round = 0; round < 25; round++) {
            rig_tap((Key) "jjjkouvnpxx"[random_below(&seed, 11)]);
            desktop_event(desktop, &(Event){.kind = EVENT_WHEEL,
                                            .steps = (int32_t)random_below(&seed, 41) - 20});
            look();
            rig_run(2);
            look();
            memcpy(drawn, app->canvas.pixels, bytes);
            app->scene_stale = true;
            look();
            assert_int_equal(memcmp(drawn, app->canvas.pixels, bytes), 0);
        }
        free(drawn);
    }
}

TEST(the_printer_keeps_its_newest_lines)
{
    static Printer printer;
    for (int32_t number = 0; number < 2000; number++) {
        char line[300];
        snprintf(line, sizeof line, "%*d\n", number % 255, number);
        for (const char *character = line; *character; character++)
            printer_put(&printer, (uint8_t)*character);
        const int32_t age = printer.lines_kept - 1;
        assert_true(age >= smaller(number, 30));
        assert_int_equal(strtol(printer_kept_line(&printer, age), NULL, 10), number - age);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(variables_of_every_shape_have_their_values),
        RIG_TEST(without_dwarf_the_symbols_give_numbers_and_bytes),
        cmocka_unit_test(damaged_types_never_lead_outside_the_ram),
        RIG_TEST(names_are_never_taken_from_another_build_and_choices_outlast_one),
        RIG_TEST(a_step_runs_one_tick_with_the_keys_held_and_marks_what_changed),
        RIG_TEST(a_printed_line_shows_for_a_while_with_the_panel_closed),
        RIG_TEST(a_bundled_game_shows_its_state_and_the_cost_of_its_ticks),
        RIG_TEST(the_mouse_opens_chooses_and_drops),
        RIG_TEST(whatever_is_pressed_drawing_the_changes_gives_the_whole_picture),
        cmocka_unit_test(the_printer_keeps_its_newest_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
