#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/printer.h"
#include "host/files/file.h"
#include "host/image/image_file.h"
#include "host/inspect/gdb.h"
#include "host/inspect/inspector.h"
#include "host/inspect/profiler.h"
#include "tests/host/inspect/planted.h"
#include "tests/support/check.h"
#include "tests/support/random.h"

#define PLANTED BUILD_FOLDER "/fixtures/planted.elf"
#define SELFTEST BUILD_FOLDER "/firmware/selftest.elf"
enum { TICKS = 60 };

static Error error;
static Image image;
static char *elf;
static size_t elf_size;

static Machine *power_on(void)
{
    return machine_create(&image, &(MachineConfig){0});
}

static uint16_t symbol_named(const Symbols *symbols, const char *name)
{
    /* DWARF's entry comes after the symbol table's, and takes its place. */
    for (uint16_t symbol = symbols->count - 1; symbol; symbol--) {
        if (strcmp(symbols->list[symbol].name, name) == 0)
            return symbol;
    }
    fail_msg("no symbol %s", name);
    return 0;
}

TEST(every_cycle_is_counted_once_and_in_its_place)
{
    Symbols *symbols = symbols_open(&image, elf, elf_size);
    Machine *machine = power_on(), *plain = power_on();
    Profiler *profiler = profiler_open(machine, symbols, false);
    profiler_run(profiler, TICKS * BOARD_TICK_CYCLES, &error);
    machine_run(plain, TICKS * BOARD_TICK_CYCLES, false);
    const Profile *profile = profiler_finish(profiler);
    const Cost *costs = profile->whole.by_symbol;

    uint64_t sum = 0;
    for (uint16_t symbol = 0; symbol < symbols->count; symbol++) {
        sum += costs[symbol].self;
        assert_in_range(costs[symbol].inclusive, costs[symbol].self, profile->whole.awake);
    }
    assert_int_equal(sum + profile->asleep, debug_cycles(plain));
    /* Waking takes four cycles, in which no function runs. */
    assert_int_equal(sum + 4 * TICKS, machine_stats(plain).time_awake);

    const uint64_t rounds = TICKS * BOARD_TICK_CYCLES / (256 * 1024) + 1;
    const Cost hot = costs[symbol_named(symbols, "hot_function")];
    assert_in_range(hot.inclusive, rounds * PLANTED_HOT_CYCLES, rounds * (PLANTED_HOT_CYCLES + 9));
    assert_in_range(hot.self, 0, rounds * 4); /* the loop is an inlined function */
    const Cost recursive = costs[symbol_named(symbols, "descend")];
    assert_int_equal(recursive.inclusive, recursive.self);

    const Cost slow = profile->tick.costs.by_symbol[symbol_named(symbols, "slow_once")];
    assert_in_range(slow.inclusive, PLANTED_SLOW_CYCLES, PLANTED_SLOW_CYCLES + 9);
    assert_int_equal(profile->tick.number, 38);

    char chain[200];
    tracer_describe(&profile->deepest, symbols, chain, sizeof chain);
    assert_non_null(strstr(chain, "main > play_round > outer_frame > inner_frame"));
    assert_in_range(profile->stack_bytes, 160, 180);
    profiler_close(profiler);
    machine_destroy(machine);
    machine_destroy(plain);
    symbols_close(symbols);
}

/* Against a plain model: one instruction at a time, through optimised code. */
TEST(running_ahead_books_the_same_cycles_as_stepping)
{
    static Image selftest;
    static uint64_t expected[SYMBOLS_MAX];
    size_t size = 0;
    char *file = file_read(SELFTEST, IMAGE_MAX_FILE_BYTES, &size, &error);
    assert_true(file && image_load(&selftest, SELFTEST, &error));
    Symbols *symbols = symbols_open(&selftest, file, size);
    Machine *machine = machine_create(&selftest, &(MachineConfig){0});
    Machine *stepped = machine_create(&selftest, &(MachineConfig){0});
    const uint64_t end = 10 * BOARD_TICK_CYCLES;
    while (machine_time(stepped) < end) {
        const uint16_t symbol = symbols->scopes[symbols->scope_at[debug_pc(stepped)]].symbol;
        const uint64_t before = debug_cycles(stepped);
        if (debug_step(stepped, end, NULL) != DEBUG_SLEPT)
            expected[symbol] += debug_cycles(stepped) - before;
    }
    Profiler *profiler = profiler_open(machine, symbols, false);
    while (machine_time(machine) < end)
        profiler_run(profiler, end, &error);
    const Profile *profile = profiler_finish(profiler);
    assert_true(expected[symbol_named(symbols, "bus_send_page")] > 0);
    for (uint16_t symbol = 0; symbol < symbols->count; symbol++)
        assert_int_equal(profile->whole.by_symbol[symbol].self, expected[symbol]);
    profiler_close(profiler);
    machine_destroy(machine);
    machine_destroy(stepped);
    symbols_close(symbols);
    free(file);
}

TEST(a_strict_run_ends_in_the_same_state_as_a_plain_one)
{
    Machine *machines[] = {power_on(), power_on()};
    Inspector *inspector = inspector_open(&(InspectorOptions){.strict = true}, &error);
    inspector_attach(inspector, machines[0], symbols_open(&image, elf, elf_size));
    void *states[2];
    for (size_t i = 0; i < 2; i++) {
        assert_int_equal(machine_run(machines[i], TICKS * BOARD_TICK_CYCLES, false),
                         MACHINE_REACHED_TIME);
        machine_save_state(machines[i], states[i] = memory_zeroed(machine_state_size()));
        machine_destroy(machines[i]);
    }
    assert_memory_equal(states[0], states[1], machine_state_size());
    free(states[0]);
    free(states[1]);
    inspector_close(inspector);
}

TEST(start_up_code_tells_where_the_variables_end)
{
    Symbols *named = symbols_open(&image, elf, elf_size), *bare = symbols_open(&image, NULL, 0);
    assert_int_equal(bare->variables_end, named->variables_end);
    assert_false(bare->has_names);
    symbols_close(named);
    symbols_close(bare);
}

TEST(damaged_symbols_still_account_for_every_byte)
{
    uint64_t seed = 1;
    char *damaged = memory_zeroed(elf_size);
    for (int32_t round = 0; round < 300; round++) {
        memcpy(damaged, elf, elf_size);
        for (int32_t left = 1 + round % 20; left > 0; left--)
            damaged[random_below(&seed, (uint32_t)elf_size)] = (char)random_below(&seed, 256);
        Symbols *symbols = symbols_open(&image, damaged, elf_size);
        uint32_t bytes = 0;
        for (uint16_t symbol = 0; symbol < symbols->count; symbol++)
            bytes += symbols->list[symbol].flash_bytes;
        assert_int_equal(bytes, image.size);
        symbols_close(symbols);
    }
    free(damaged);
}

static void send_packet(int client, const char *text)
{
    uint8_t sum = 0;
    for (const char *letter = text; *letter; letter++)
        sum = (uint8_t)(sum + *letter);
    assert_true(dprintf(client, "$%s#%02x", text, sum) > 0);
}

/* Serves until the reply is whole. */
static const char *ask(Gdb *gdb, Machine *machine, int client, const char *text)
{
    static char reply[8192];
    send_packet(client, text);
    size_t count = 0;
    for (const time_t start = time(NULL); count < 3 || reply[count - 3] != '#';) {
        assert_in_time(start);
        gdb_serve(gdb, machine);
        const ssize_t more = recv(client, reply + count, sizeof reply - count, MSG_DONTWAIT);
        assert_int_not_equal(more, 0);
        count += more > 0 ? (size_t)more : 0;
    }
    reply[count - 3] = '\0';
    return strchr(reply, '$') + 1;
}

TEST(the_stub_refuses_what_is_out_of_range_or_malformed)
{
    static const char *const REFUSED[] = {
        "m2000,1",      "m800300,1",    "m810200,1",     "m-1,1",         "m", "M1fff,2:0000",
        "M800060,2:00", "M800060,1:zz", "M0,ffffff:0",   "G00",           "Z", "Z9,0,0",
        "Z0,2000,2",    "Z2,80025f,2",  "Z2,0,7fffffff", "Z0,100000000,2"};
    Machine *machine = power_on();
    Gdb *gdb = gdb_open(0, &error);
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons(gdb_port(gdb)),
                                        .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int client = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(connect(client, (const struct sockaddr *)&address, sizeof address), 0);
    for (size_t i = 0; i < COUNT_OF(REFUSED); i++)
        assert_string_equal(ask(gdb, machine, client, REFUSED[i]), "E01");
    assert_string_equal(ask(gdb, machine, client, "M8101fe,2:beef"), "OK");
    assert_string_equal(ask(gdb, machine, client, "m8101fe,100"), "beef");
    assert_int_equal(strlen(ask(gdb, machine, client, "m0,2000")), 4096);

    assert_false(gdb_lets_run(gdb, machine));
    close(client);
    for (const time_t start = time(NULL); !gdb_lets_run(gdb, machine);)
        assert_in_time(start);
    gdb_close(gdb);
    machine_destroy(machine);
}

static char shown[64];

static void show_line(const char *line)
{
    snprintf(shown + strlen(shown), sizeof shown - strlen(shown), "%s\n", line);
}

TEST(printing_shows_whole_printable_lines_only)
{
    static const char SENT[] = "junk\x1b\n\nx \1\xfe\xff\xff\xff!\r\n\1\n\0\0\0\nunfinished";
    Printer printer = {.show = show_line};
    for (size_t i = 0; i + 1 < sizeof SENT; i++)
        printer_put(&printer, (uint8_t)SENT[i]);
    assert_string_equal(shown, "x -2!\n10\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cycle_is_counted_once_and_in_its_place),
        cmocka_unit_test(running_ahead_books_the_same_cycles_as_stepping),
        cmocka_unit_test(a_strict_run_ends_in_the_same_state_as_a_plain_one),
        cmocka_unit_test(start_up_code_tells_where_the_variables_end),
        cmocka_unit_test(damaged_symbols_still_account_for_every_byte),
        cmocka_unit_test(the_stub_refuses_what_is_out_of_range_or_malformed),
        cmocka_unit_test(printing_shows_whole_printable_lines_only),
    };
    elf = file_read(PLANTED, IMAGE_MAX_FILE_BYTES, &elf_size, &error);
    if (!elf || !image_load(&image, PLANTED, &error))
        return fprintf(stderr, "%s\n", error.text);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
